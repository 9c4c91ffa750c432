//! Reads the fields of a request.

use std::str::FromStr;

use queenside::{Puzzle, Rules, Square};
use serde_json::Value;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy)]
pub struct Request<'a>(pub &'a Value);

impl<'a> Request<'a> {
    pub fn field(self, name: &str) -> Self {
        Self(&self.0[name])
    }

    pub fn text(self) -> Outcome<&'a str> {
        Ok(self.0.as_str().ok_or_else(|| self.wanted("a string"))?)
    }

    /// Numbers that JavaScript would round come as strings too.
    pub fn parsed<T: FromStr<Err: std::error::Error + 'static>>(self) -> Outcome<T> {
        Ok(self.text()?.parse()?)
    }

    pub fn number<T: TryFrom<u64>>(self) -> Outcome<T> {
        let number = self.0.as_u64().and_then(|number| number.try_into().ok());
        Ok(number.ok_or_else(|| self.wanted("a whole number in range"))?)
    }

    /// A missing bound is no bound.
    pub fn bound(self) -> Outcome<u64> {
        if self.0.is_null() { Ok(u64::MAX) } else { self.number() }
    }

    pub fn list<T>(self, read: impl Fn(Self) -> Outcome<T>) -> Outcome<Vec<T>> {
        let items = self.0.as_array().ok_or_else(|| self.wanted("an array"))?;
        items.iter().map(|item| read(Self(item))).collect()
    }

    pub fn puzzle(self) -> Outcome<Puzzle> {
        let empty = Puzzle::new(self.field("size").number()?)?;
        let ruled = match self.field("rules").parsed()? {
            Rules::Regions => empty.with_regions(self.field("regions").list(Self::number)?)?,
            rules => empty.with_rules(rules)?,
        };
        Ok(ruled
            .with_queens(self.field("queens").list(Self::square)?)?
            .with_blocked(self.field("blocked").list(Self::square)?)?)
    }

    fn square(self) -> Outcome<Square> {
        Ok(Square::new(self.field("row").number()?, self.field("column").number()?))
    }

    fn wanted(self, what: &str) -> String {
        format!("the request has {} where {what} belongs", self.0)
    }
}
