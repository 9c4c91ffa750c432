//! The addresses of puzz.link, where a board of regions is a Star Battle of one star.
//!
//! After `starbattle/N/N/1/` comes a bit for each wall that the board may have: first those between
//! columns, row by row, and then those between rows. Each of the two runs is padded to a multiple
//! of five bits, and written in base 32. The format is that of github.com/robx/pzprjs.

use super::rooms::{rooms, walls};
use crate::board::{Puzzle, Rules, regions_fit};
use crate::runtime::{Error, ErrorKind, Result};

const GAME: &str = "starbattle/";

pub(super) fn starts(text: &str) -> bool {
    let text = text.trim_start();
    let host = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or(text);
    host.starts_with("puzz.link/") || host.starts_with("pzv.jp/")
}

pub(super) fn read(address: &str) -> Result<Puzzle> {
    let refusal = |problem: &str| Error::new(ErrorKind::Parse, format!("this address {problem}"));
    let Some((_, query)) = address.trim().trim_end_matches(['/', ',', ';']).split_once(GAME) else {
        return Err(refusal(
            "is not of a Star Battle, the game of puzz.link that has regions of queens",
        ));
    };
    let mut fields = query.splitn(4, '/');
    let mut number = || fields.next()?.parse::<u32>().ok();
    let (Some(size), Some(rows), Some(stars)) = (number(), number(), number()) else {
        return Err(refusal("lacks a width, a height or a number of stars"));
    };
    if stars != 1 {
        return Err(refusal(&format!(
            "has {stars} stars in each row, and only puzzles of one are read"
        )));
    } else if size != rows {
        return Err(refusal(&format!("has a {size} x {rows} board, which must be square")));
    }
    regions_fit(size)?;
    let (digits, walls) = (fields.next().unwrap_or(""), walls(size as usize));
    let run = walls[0].len().div_ceil(5);
    let digits: Option<Vec<u32>> = digits.chars().map(|digit| digit.to_digit(32)).collect();
    let Some(digits) = digits.filter(|digits| digits.len() == 2 * run) else {
        return Err(refusal(&format!("must end in {} signs from 0 to v; copy it whole", 2 * run)));
    };
    let doors = walls.iter().zip([0, run]).flat_map(|(walls, start)| {
        let digits = &digits[start..];
        let is_door = move |at: usize| digits[at / 5] & (16 >> (at % 5)) == 0;
        walls.iter().enumerate().filter(move |&(at, _)| is_door(at)).map(|(_, &wall)| wall)
    });
    Puzzle::new(size)?.with_regions(rooms(size as usize, doors))
}

pub(super) fn write(puzzle: &Puzzle) -> Result<String> {
    let (size, regions) = (puzzle.size(), puzzle.regions());
    let refusal =
        |problem| Error::invalid(format!("the puzz.link format {problem}; use board or json"));
    if puzzle.rules() != Rules::Regions {
        return Err(refusal("holds only puzzles of the regions rules"));
    } else if puzzle.queens().len() + puzzle.blocked().len() + puzzle.excluded().len() > 0 {
        return Err(refusal("holds no fixed queens or blocked squares"));
    }
    let walls = walls(size as usize);
    let is_door = |&(one, other): &(usize, usize)| regions[one] == regions[other];
    let rooms = rooms(size as usize, walls.iter().flatten().copied().filter(is_door));
    if puzzle.clone().with_regions(rooms).is_err() {
        return Err(refusal("holds only regions that are each in one piece"));
    }
    let digits = walls.iter().flat_map(|walls| walls.chunks(5)).filter_map(|five| {
        let bits = five.iter().zip([16, 8, 4, 2, 1]).filter(|(wall, _)| !is_door(wall));
        char::from_digit(bits.map(|(_, bit)| bit).sum(), 32)
    });
    Ok(format!("https://puzz.link/p?{GAME}{size}/{size}/1/{}", String::from_iter(digits)))
}
