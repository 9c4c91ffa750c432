//! The SVG format, which must see all its boards before it can lay them out.

use crate::board::{Base, Puzzle};
use crate::formats::picture::{Listing, Picture, Sheet};
use crate::runtime::Result;

#[derive(Debug, Default)]
pub(super) struct Drawing {
    pub title: Option<String>,
    pub listing: Listing,
    /// The first board is kept apart, in case it turns out to be the only one.
    first: Vec<u32>,
    /// The sheet holds every board, including the first.
    sheet: Option<Sheet>,
    has_several: bool,
    is_full: bool,
}

impl Drawing {
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    pub fn add(&mut self, puzzle: &Puzzle, columns: Vec<u32>) -> Result<()> {
        if let Some(sheet) = &mut self.sheet {
            self.is_full = !sheet.add(&columns)?;
            self.has_several = true;
        } else {
            let mut sheet = Sheet::new(puzzle)?;
            sheet.add(&columns)?;
            (self.first, self.sheet) = (columns, Some(sheet));
        }
        Ok(())
    }

    /// A lone board gets a picture of its own, which is larger and has a key, unless there is more to
    /// say of it than a picture does.
    pub fn into_svg(self, puzzle: &Puzzle, base: Base) -> Result<String> {
        if self.sheet.is_some() && !self.has_several && self.listing == Listing::default() {
            let picture = Picture::new(puzzle).solution(&self.first).base(base);
            return self.title.into_iter().fold(picture, Picture::title).to_svg();
        }
        let mut sheet = self.sheet.map_or_else(|| Sheet::new(puzzle), Ok)?.base(base);
        sheet.listing = self.listing;
        self.title.into_iter().fold(sheet, Sheet::title).drawn()
    }
}
