//! The board that is being read. Its size, rules and squares may come in any order.

use super::notes::{Doubt, Reach};
use super::places::{Meaning, Places, is_full};
use super::source::Source;
use super::tokens::{Gap, Token};
use crate::board::{Puzzle, Rules};
use crate::runtime::{Result, memory};

const NO_BOARD: &str = "is not a board; expected a grid of Q, . and #, \
    a list of columns or pairs, chess squares, FEN or named fields";
const UNCLEAR_SIZE: &str = "may or may not be a board size; \
    write a size as n = 8, and columns with spaces between them";
const BLANK: &str = "there is no board here (the board of size 0 is written [] or n = 0)";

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
    // These hold for all the boards of a text. The size comes with its offset.
    size: Option<(u32, u32)>,
    pub rules: Option<Rules>,
    pub regions: Option<Puzzle>,
    /// The form, the size and the number of queens of the last board that was handed over.
    last: Option<(Form, u32, u32)>,
    /// A size that is a bare number may be something else if no board follows.
    bare_size: Option<Token>,
    /// Where the last line that was passed over is, its width, and how many in a row have had it.
    last_note: Option<(u32, usize, usize)>,
    board: Option<(u32, Form, Puzzle)>,
    pub places: Places,
    doubts: Vec<Doubt>,
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source<'a>, visit: Visit<'a>) -> Self {
        let (size, regions, last, bare_size, last_note, board, places, doubts) = Default::default();
        let rules = source.options.rules;
        Self {
            source,
            visit,
            size,
            rules,
            regions,
            last,
            bare_size,
            last_note,
            board,
            places,
            doubts,
        }
    }

    pub fn size(&self) -> Option<u32> {
        self.size.map(|(_, size)| size).or(self.regions.as_ref().map(Puzzle::size))
    }

    pub fn has_places(&self) -> bool {
        self.places.start().is_some() || self.places.has_constraints()
    }

    pub fn has_content(&self) -> bool {
        self.board.is_some() || self.has_places()
    }

    pub fn has_solution(&self) -> bool {
        self.board.as_ref().is_some_and(|(_, _, board)| is_full(board))
            || self.places.ends_at(Gap::Section, self.size())
    }

    pub fn may_be_list_of_two(&self) -> bool {
        self.size().is_none_or(|size| size == 2) && !self.has_content() && self.last.is_none()
    }

    pub fn set_size(&mut self, at: u32, size: u32) -> Result<()> {
        self.source.empty_board(at, size)?;
        // Each board of a list may state its size.
        if self.size.is_some() && self.has_places() {
            self.emit(true)?;
        }
        match self.size.get_or_insert((at, size)).1 {
            earlier if earlier == size => Ok(()),
            earlier => Err(self.source.error(
                at,
                format_args!("this line gives the size {size}, and an earlier one {earlier}"),
            )),
        }
    }

    pub fn bare_size(&mut self, number: &Token) -> Result<()> {
        self.bare_size = self.bare_size.or(Some(*number).filter(|_| self.size.is_none()));
        self.set_size(number.at, number.value)
    }

    pub fn set_rules(&mut self, at: u32, rules: Rules) -> Result<()> {
        match self.rules.replace(rules).or(self.last.map(|_| Rules::Classic)) {
            Some(other) if other != rules => Err(self.source.error(
                at,
                format_args!("the rules here are {rules}, but they were already set to {other}"),
            )),
            _ => Ok(()),
        }
    }

    pub fn doubt(&mut self, doubt: Option<Doubt>) -> Result<()> {
        doubt.map_or(Ok(()), |doubt| memory::push(&mut self.doubts, doubt))
    }

    /// Notes a line that holds nothing of a board. A square of such lines may be a grid of regions.
    pub fn pass_over(&mut self, line: &[Token]) -> Result<()> {
        let width = line.iter().map(|token| self.source.spelling(token).chars().count()).sum();
        let above = self.last_note.filter(|&(_, other, _)| other == width && !self.has_content());
        let (at, height) = (line[0].at, above.map_or(1, |(.., height)| height + 1));
        self.last_note = Some((at, width, height));
        let problem = "ends what may be a grid of regions";
        if height == width && width > 3 && self.rules != Some(Rules::Regions) {
            return Err(self.source.about(at, problem).advise(
                "name the rules with {}",
                "rules",
                &[],
            ));
        }
        Ok(())
    }

    /// Takes a whole board. Many programs print each solution in two forms, which is one board.
    pub fn board(&mut self, at: u32, form: Form, board: Puzzle) -> Result<()> {
        match &self.board {
            Some((_, other, earlier)) if *other != form && *earlier == board => return Ok(()),
            Some(_) => self.emit(false)?,
            None => {}
        }
        self.board = Some((at, form, board));
        Ok(())
    }

    /// Takes one square or diagonal, which may begin another board.
    #[inline]
    pub fn place(&mut self, meaning: Meaning, at: u32, pair: [u32; 2], gap: Gap) -> Result<()> {
        if meaning.may_be_queens() && self.places.ends_at(gap, self.size()) {
            self.emit(false)?;
        }
        self.places.push(meaning, at, pair, gap)
    }

    /// Ends an object, which says all about its board.
    pub fn end_object(&mut self) -> Result<()> {
        if self.has_content() { self.emit(true) } else { Ok(()) }
    }

    /// Hands over the board. `is_closed` says that nothing in it is meant for a later board.
    fn emit(&mut self, is_closed: bool) -> Result<()> {
        let (source, places) = (self.source, std::mem::take(&mut self.places));
        self.places.base = places.base;
        let (at, form, drawn) = match self.board.take() {
            Some((at, form, board)) => (at, form, Some(board)),
            None => {
                (places.start().or(self.size.map(|(at, _)| at)).unwrap_or(0), Form::Places, None)
            }
        };
        if places.has_constraints() && !is_closed {
            return Err(source
                .error(at, "several boards cannot share blocked squares that are listed apart"));
        }
        let known = drawn.as_ref().map(Puzzle::size).or(self.size());
        if let Some((size, stated)) = known.zip(self.size()).filter(|(size, stated)| size != stated)
        {
            let given =
                if self.size.is_some() { "the size line says" } else { "the regions have size" };
            return Err(
                source.error(at, format_args!("this board has size {size}, but {given} {stated}"))
            );
        }
        let board = places.onto(source, drawn.as_ref(), known);
        if board.is_err() && known.is_none() {
            // A line that was passed over may be the queen that the board lacks.
            self.settle_doubts(form, places.queens + 1, places.queens)?;
        }
        let mut board = board?;
        let (size, located) = (board.size(), |error| source.locate(at, error));
        let diagonals = places.diagonals(source, at, size)?.into_iter();
        board = board
            .with_excluded(diagonals.chain(places.excluded.into_iter().flatten()))
            .map_err(located)?;
        let queens = board.queens().len() as u32;
        self.settle_doubts(form, size, queens)?;
        let other = match self.last.replace((form, size, queens)) {
            Some((first, ..)) if first != form => "written in another form than the first".into(),
            Some((_, first, _)) if first != size => {
                format!("of size {size}, and the first has size {first}")
            }
            _ => String::new(),
        };
        if !other.is_empty() {
            return Err(source.error(at, format_args!("a second board starts here, {other}")));
        }
        if let Some(regions) = &self.regions {
            board = board.with_regions(regions.regions().iter().copied()).map_err(located)?;
        }
        (self.visit)(at, board.with_rules(self.rules.unwrap_or_default()).map_err(located)?)
    }

    /// Fails if a line that was passed over may belong to a board with so many `queens`.
    fn settle_doubts(&mut self, form: Form, size: u32, queens: u32) -> Result<()> {
        for doubt in self.doubts.drain(..) {
            let applies = match doubt.reach {
                Reach::Rules => self.rules.is_none(),
                Reach::AnyBoard => true,
                Reach::Unfinished => queens < size,
                Reach::Listed => queens < size && form == Form::Places,
            };
            if applies && doubt.size <= size && ![Some(size), Some(queens)].contains(&doubt.number)
            {
                let error = self.source.about(doubt.at, doubt.problem);
                let is_rules = doubt.reach == Reach::Rules;
                return Err(if is_rules {
                    error.advise("name the rules with {}", "rules", &[])
                } else {
                    error
                });
            }
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        let source = self.source;
        if self.has_content() || self.last.is_none() && self.regions.is_some() {
            return self.emit(true);
        }
        // Text below a size alone is more likely a board in an unknown form than a remark.
        let note = self
            .last_note
            .map(|note| note.0)
            .filter(|&note| self.size.is_none_or(|(at, _)| at < note));
        let unclear = self
            .bare_size
            .filter(|number| self.last_note.is_some() || are_run_together(source.spelling(number)));
        match (self.last, note, unclear, self.size) {
            (Some((form, size, queens)), ..) => self.settle_doubts(form, size, queens),
            (_, Some(note), ..) => Err(source.about(note, NO_BOARD)),
            (.., Some(number), _) => Err(source.about_token(&number, UNCLEAR_SIZE)),
            (.., Some(_)) => self.emit(true),
            // Blank text is what a failed step of a pipeline leaves, so it is not the empty board.
            _ => Err(source.error(0, BLANK)),
        }
    }
}

/// Whether a number's digits could be columns without spaces, as in `15863724`.
pub(super) fn are_run_together(number: &str) -> bool {
    let count_from = |first: char| (first..).take(number.len()).all(|digit| number.contains(digit));
    (4..=10).contains(&number.len()) && (count_from('0') || count_from('1'))
}
