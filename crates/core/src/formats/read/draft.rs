//! The board that is being read. Its size, rules and squares may come in any order.

use std::collections::VecDeque;
use std::mem::take;

use super::long_lists::Tail;
use super::meaning::{Meaning, Role};
use super::notes::{Doubt, Reach};
use super::places::{Places, Settings, is_full};
use super::records::Break;
use super::source::Source;
use super::tokens::Token;
use crate::board::{Base, Puzzle, Rules};
use crate::runtime::{Cause, Result, memory};

/// Takes each board, and the offset where it starts.
pub(super) type Visit<'a> = &'a mut dyn FnMut(u32, Puzzle) -> Result<()>;

/// The ways to write a whole board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    Table,
    Columns,
    Fen,
    Places,
}

pub(super) struct Draft<'a> {
    pub source: &'a Source<'a>,
    visit: Visit<'a>,
    // These hold for all the boards of a text.
    size: Option<(u32, u32)>,
    pub rules: Option<Rules>,
    pub regions: Option<Puzzle>,
    pub stated_base: Option<Base>,
    first: Option<(Form, u32)>,
    /// A size that is a bare number may be something else if no board follows.
    bare_size: Option<Token>,
    /// Where the last line that was passed over is.
    pub last_note: Option<u32>,
    board: Option<(u32, Form, Puzzle)>,
    pub places: Places,
    /// The rests of long lists, each of which waits for the place before it.
    pub tails: VecDeque<Tail>,
    doubts: Vec<Doubt>,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source<'a>, visit: Visit<'a>) -> Self {
        Self {
            source,
            visit,
            size: None,
            rules: source.options.rules,
            regions: None,
            stated_base: None,
            first: None,
            bare_size: None,
            last_note: None,
            board: None,
            places: Places::default(),
            tails: VecDeque::new(),
            doubts: Vec::new(),
        }
    }

    pub fn size(&self) -> Option<u32> {
        self.size.map(|(_, size)| size).or(self.regions.as_ref().map(Puzzle::size))
    }

    pub fn base(&self) -> Option<Base> {
        self.stated_base.or(self.source.options.base)
    }

    pub fn has_content(&self) -> bool {
        self.board.is_some() || !self.places.is_empty()
    }

    pub fn has_solution(&self) -> bool {
        self.board.as_ref().is_some_and(|(_, _, board)| is_full(board))
    }

    pub fn may_be_list_of_two(&self, role: Role) -> bool {
        role == Role::Unlabelled
            && self.size().is_none_or(|size| size == 2)
            && !self.has_content()
            && self.first.is_none()
    }

    pub fn set_size(&mut self, at: u32, size: u32) -> Result<()> {
        self.source.empty_board(at, size)?;
        match self.size.get_or_insert((at, size)) {
            (_, earlier) if *earlier != size => Err(self.source.error(
                at,
                format_args!("this line gives the size {size}, and an earlier one {earlier}"),
            )),
            _ => Ok(()),
        }
    }

    pub fn bare_size(&mut self, number: &Token, size: u32) -> Result<()> {
        self.bare_size = self.bare_size.or(Some(*number).filter(|_| self.size.is_none()));
        self.set_size(number.at, size)
    }

    pub fn set_rules(&mut self, at: u32, rules: Rules) -> Result<()> {
        match self.rules.or(self.first.map(|_| Rules::Classic)) {
            Some(other) if other != rules => Err(self.source.error(
                at,
                format_args!("the rules here are {rules}, but they were already set to {other}"),
            )),
            _ => {
                self.rules = Some(rules);
                Ok(())
            }
        }
    }

    pub fn doubt(&mut self, doubt: Doubt) -> Result<()> {
        memory::push(&mut self.doubts, doubt)
    }

    /// Takes a whole board. Many programs print each solution in two forms, which is one board.
    pub fn board(&mut self, at: u32, form: Form, board: Puzzle) -> Result<()> {
        if let Some((_, earlier_form, earlier)) = &self.board {
            if *earlier_form != form && *earlier == board {
                return Ok(());
            }
            self.emit(false)?;
        }
        self.board = Some((at, form, board));
        Ok(())
    }

    /// Takes one square or diagonal, which may begin another board.
    pub fn place(&mut self, meaning: Meaning, at: u32, pair: [u32; 2], after: Break) -> Result<()> {
        if after > Break::None && meaning.may_be_queens() && self.places.ends_at(after, self.size())
        {
            self.emit(false)?;
        }
        self.places.push(meaning, at, pair, after)?;
        while let Some(tail) = self.tails.pop_front_if(|tail| tail.anchor == at) {
            self.places.append(meaning, tail.places)?;
        }
        Ok(())
    }

    /// Hands over the board. `is_closed` says that nothing in it is meant for a later board.
    pub fn emit(&mut self, is_closed: bool) -> Result<()> {
        let (source, places, drawn) = (self.source, take(&mut self.places), self.board.take());
        let at = drawn
            .as_ref()
            .map(|drawn| drawn.0)
            .or(places.start())
            .or(self.size.map(|size| size.0))
            .unwrap_or(0);
        if places.has_constraints() && !is_closed {
            return Err(source
                .error(at, "several boards cannot share blocked squares that are listed apart"));
        }
        let (form, is_drawn) =
            (drawn.as_ref().map_or(Form::Places, |drawn| drawn.1), drawn.is_some());
        if let (Some((_, _, board)), Some(stated)) = (&drawn, self.size())
            && board.size() != stated
        {
            let given =
                if self.size.is_some() { "the size line says" } else { "the regions have size" };
            return Err(source.error(
                at,
                format_args!("this board has size {}, but {given} {stated}", board.size()),
            ));
        }
        let stated = Settings {
            size: self.size(),
            size_at: self.size.map(|(at, _)| at),
            base: self.stated_base,
        };
        let mut board = places.onto(source, drawn.map(|drawn| drawn.2), stated)?;
        let size = board.size();
        for doubt in self.doubts.drain(..) {
            let applies = match doubt.reach {
                Reach::Rules => self.rules.is_none(),
                Reach::AnyBoard => true,
                Reach::Unfinished => !is_full(&board),
                Reach::Listed => !is_full(&board) && !is_drawn,
            };
            if applies
                && doubt.size <= size
                && ![size, board.queens().len() as u32].map(Some).contains(&doubt.number)
            {
                let error = source.about(doubt.at, doubt.problem);
                return Err(if doubt.reach == Reach::Rules {
                    error.because(Cause::AmbiguousRules)
                } else {
                    error
                });
            }
        }
        match self.first.replace((form, size)) {
            Some((other, _)) if other != form => {
                return Err(source.error(
                    at,
                    "a second board starts here, written in another form than the first",
                ));
            }
            Some((_, other)) if other != size => {
                return Err(source.error(
                    at,
                    format_args!(
                        "a second board starts here, of size {size}, and the first has size {other}"
                    ),
                ));
            }
            _ => {}
        }
        let located = |error| source.locate(at, error);
        if let Some(regions) = &self.regions {
            board = board.with_regions(regions.regions().iter().copied()).map_err(located)?;
        }
        (self.visit)(at, board.with_rules(self.rules.unwrap_or_default()).map_err(located)?)
    }

    pub fn finish(mut self) -> Result<()> {
        let source = self.source;
        if let Some(tail) = self.tails.front() {
            return Err(
                source.about(tail.anchor, "is in a long list whose label is not understood")
            );
        }
        if self.has_content() || self.first.is_none() && self.regions.is_some() {
            return self.emit(true);
        }
        if self.first.is_some() {
            let doubt = self.doubts.first();
            return doubt.map_or(Ok(()), |doubt| Err(source.about(doubt.at, doubt.problem)));
        }
        // Text below a size alone is more likely a board in an unknown form than a remark.
        if let Some(note) = self.last_note.filter(|&note| {
            self.size.is_none_or(|(at, _)| {
                source
                    .text
                    .get(at as usize..note as usize)
                    .is_some_and(|between| between.contains('\n') && !between.contains('"'))
            })
        }) {
            return Err(source.about(note, "is not a board; expected a grid of Q, . and #, a list of columns or pairs, chess squares, FEN or named fields"));
        }
        if let Some(number) = self
            .bare_size
            .filter(|number| self.last_note.is_some() || are_run_together(source.spelling(number)))
        {
            return Err(source.about_token(&number, "may or may not be a board size; write a size as n = 8, and columns with spaces between them"));
        }
        match self.size {
            Some(_) => self.emit(true),
            // Blank text is what a failed step of a pipeline leaves, so it is not the empty board.
            None => Err(source
                .error(0, "there is no board here (the board of size 0 is written [] or n = 0)")),
        }
    }
}

/// Whether a number's digits could be columns without spaces, as in `15863724`.
fn are_run_together(number: &str) -> bool {
    let count_from = |first: char| (first..).take(number.len()).all(|digit| number.contains(digit));
    (4..=10).contains(&number.len()) && (count_from('0') || count_from('1'))
}
