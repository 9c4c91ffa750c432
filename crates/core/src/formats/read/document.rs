//! What each statement of a text means. Its first row decides a board's form, once and for all.

use super::axes::is_rule;
use super::cells::{core, number, words};
use super::fields::{Fields, Key, is_worded_size};
use super::source::{Source, Visit};
use super::statements::{self, Gap, Row};
use super::titles::{self, has_digit, has_word};
use super::{fen, grid, lists, regions, squares};
use crate::board::{Base, Puzzle, Rules};
use crate::formats::{algebraic::is_name, puzz_link};
use crate::runtime::Result;

const UNREAD: &str = "is not a board, a field or the number of boards; start a remark with %";
const UNANSWERED: &str = "this puzzle has no answer below it";

struct Document<'a, 'v> {
    source: &'a Source<'a>,
    visit: Visit<'v>,
    fields: Fields,
    /// The title or label that waits for its board.
    label: Option<&'a str>,
    /// Whether only titles have come so far.
    is_top: bool,
    has_answers: bool,
    /// The place of a puzzle that waits for its answer.
    unanswered: Option<usize>,
    count: usize,
}

pub(super) fn read(source: &Source<'_>, visit: Visit<'_>) -> Result<()> {
    // Python prints a puzzle, or a dictionary, as fields.
    let within = |start, end| source.text.trim().strip_prefix(start)?.strip_suffix(end);
    let repr = within("Puzzle(", ")");
    let (rules, form_base) = (source.reader.rules, repr.map(|_| Base::Zero));
    let mut fields = Fields { rules, form_base, ..Fields::default() };
    let statements = statements::split(source, repr.or(within("{'", "}")).unwrap_or(source.text))?;
    // Fields hold for all the boards, wherever they stand.
    let values = statements.iter().map(|(label, rows)| fields.read(source, label, rows));
    let values = values.collect::<Result<Vec<_>>>()?;
    let has_answers = statements.iter().any(|(label, _)| Key::of(label) == Some(Key::Answer));
    let (label, is_top, unanswered, count) = (None, true, None, 0);
    let mut all = Document { source, visit, fields, label, is_top, has_answers, unanswered, count };
    for ((label, rows), value) in statements.iter().zip(values) {
        all.statement(label, rows, value)?;
    }
    match (all.label, all.unanswered) {
        (Some(line), _) if !titles::is_total(line, all.count) => Err(source.about(line, UNREAD)),
        (_, Some(at)) => Err(source.error(at, UNANSWERED)),
        _ if all.count > 0 => Ok(()),
        _ if all.is_top && has_answers => {
            Err(source.error(0, "this answer has no puzzle; label it queens:"))
        }
        // Blank text is what a failed step of a pipeline leaves, so it is not the empty board.
        _ if all.is_top => Err(source.error(0, "there is no board here (that of size 0 is n = 0)")),
        _ => all.hand_over(all.fields.places.first().map_or(0, |first| first.at as usize), None),
    }
}

impl<'a> Document<'a, '_> {
    /// `value` is the number of rows that a field has taken.
    fn statement(&mut self, label: &'a str, rows: &[Row<'a>], value: Option<usize>) -> Result<()> {
        let (source, key) = (self.source, Key::of(label));
        if let Some(value) = value {
            titles::check(source, label, self.fields.rules)?;
            self.pass_field()?;
            // `Found 2 solutions for N = 4` is a total too.
            let may_be_total = self.count > 0 && has_digit(label);
            // Words before the `N =` of a size may say that the squares below are blocked.
            let is_worded = key == Some(Key::Size) && is_worded_size(label);
            let heads_squares = is_worded && value < rows.len() && self.is_squares(&rows[value..]);
            self.label = Some(label).filter(|_| may_be_total || heads_squares);
            // Each puzzle of a set names its rules above its own regions.
            self.fields.regions.take_if(|_| key == Some(Key::Rules) && self.count > 0);
            return self.boards(&rows[value..], false);
        }
        let beside = rows.first().filter(|row| row.gap < Gap::Line && !row.is_bracketed);
        let beside = beside.map(|row| core(row.text)).filter(|text| {
            number(text).is_some() || has_word(text) && !squares::is_row(text) && !fen::starts(text)
        });
        let name = label.trim_end_matches([' ', ':', '=']);
        let is_cut = rows.is_empty() && self.count > 0;
        match (key, beside) {
            (None, Some(value)) => {
                let is_title =
                    if has_word(value) { name.contains([' ', '-']) } else { self.count > 0 };
                if !is_title && !has_digit(name) {
                    return Err(source.about(name, "is an unknown key; start a remark with %"));
                }
                self.title(&source.text[source.at(label)..source.at(value) + value.len()])?;
                return self.boards(&rows[1..], false);
            }
            (None, None) if !label.is_empty() => self.title(label)?,
            (Some(Key::Queens(_) | Key::Answer), Some(value)) => {
                return Err(source.about(value, format!("is not a board, as '{name}' needs")));
            }
            (Some(Key::Queens(_) | Key::Answer | Key::Board), _) if is_cut => self.title(label)?,
            _ => {}
        }
        self.boards(rows, key == Some(Key::Answer))
    }

    fn title(&mut self, text: &'a str) -> Result<()> {
        titles::check(self.source, text, self.fields.rules)?;
        // Below the titles a board has one label, and perhaps a line with its number.
        let last = self.label.replace(text);
        let lost = last.filter(|last| match self.is_top {
            true => titles::is_series(last, text),
            false => has_digit(text) || !has_digit(last),
        });
        let is_prose = self.count > 0 && !has_digit(text) && !text.ends_with([':', '=']);
        lost.or(is_prose.then_some(text))
            .map_or(Ok(()), |line| Err(self.source.about(line, UNREAD)))
    }

    fn pass_field(&mut self) -> Result<()> {
        let lost = self.label.take().filter(|_| !self.is_top);
        self.is_top = false;
        lost.map_or(Ok(()), |line| Err(self.source.about(line, UNREAD)))
    }

    fn boards(&mut self, rows: &[Row<'a>], is_answer: bool) -> Result<()> {
        let is_awaited = self.fields.rules == Some(Rules::Regions) && self.fields.regions.is_none();
        let link = rows.iter().position(|row| puzz_link::starts(row.text));
        let found = match link.filter(|_| self.fields.regions.is_none()) {
            Some(at) => Some((at..at + 1, regions::linked(self.source, rows[at].text)?)),
            None if is_awaited && !is_answer => regions::find(self.source, rows)?,
            None if self.fields.regions.is_none() => regions::repeated(self.source, rows),
            None => None,
        };
        let Some((span, regions)) = found else { return self.rows(rows, is_answer) };
        self.rows(&rows[..span.start], false).and_then(|()| self.pass_field())?;
        self.fields.set_rules(self.source, self.source.at(rows[span.start].text), "regions")?;
        self.fields.regions = Some(regions);
        self.rows(&rows[span.end..], is_answer)
    }

    fn rows(&mut self, mut rows: &[Row<'a>], mut is_answer: bool) -> Result<()> {
        let source = self.source;
        while let Some(row @ &Row { text, .. }) = rows.first() {
            source.tick(16)?;
            let (at, is_first) = (source.at(text), self.count == 0 && !is_answer);
            let taken = if puzz_link::starts(text) {
                return Err(source.error(at, "a second puzzle starts here; give each a file"));
            } else if fen::starts(text) {
                self.put(at, fen::read(source, text)?, is_answer).map(|()| 1)?
            } else if is_first && lists::is_size(source, rows, &self.fields)? {
                self.fields.set_size(source, core(text)).and(self.pass_field()).map(|()| 1)?
            } else if grid::starts(rows) {
                grid::read(source, rows, |at, board| self.put(at, board, is_answer))?
            } else if is_rule(row) {
                rows.iter().take_while(|row| is_rule(row)).count()
            } else if self.is_squares(rows) {
                // Words above squares may say that they are blocked.
                self.is_top = false;
                let (board, taken) = squares::read_board(source, rows, &self.fields)?;
                self.put(at, board, is_answer).map(|()| taken)?
            } else if has_word(text) && words(text).take(2).any(|it| lists::entry(it).is_none()) {
                if is_first && regions::is_square(rows) && !grid::starts(&rows[1..]) {
                    if source.reader.played_on.is_some() {
                        return Err(source.about(text, "starts regions that the puzzle lacks"));
                    }
                    let error = source.about(text, "starts what may be a grid of regions");
                    return Err(error.advise("pass {}", "rules", &["regions"]));
                }
                self.title(text).map(|()| 1)?
            } else {
                let (list, taken) = lists::read(source, rows)?;
                let is_unsized = is_first && self.fields.known_size().is_none();
                if is_unsized && let Some(other) = lists::other_reading(&list, rows, taken) {
                    return Err(source.about(text, format!("may be {}, or {other}", lists::FORM)));
                }
                let board = lists::board(source, at, &list, &self.fields)?;
                self.put(at, board, is_answer).map(|()| taken)?
            };
            // A key holds for what stands beside it, or else for all below it.
            is_answer &= row.gap > Gap::List;
            rows = &rows[taken..];
        }
        Ok(())
    }

    fn is_squares(&self, rows: &[Row]) -> bool {
        let text = rows[0].text;
        let next = rows.get(1).map(|next| core(next.text)).filter(|next| squares::is_row(next));
        let is_unsized = next.is_none() && self.count == 0 && self.fields.known_size().is_none();
        // `1 0` is a list of two columns, and `Week3` a word.
        let is_list = is_unsized && words(text).all(|word| number(word).is_some_and(|at| at < 3));
        let (first, rest) = core(text).split_once(' ').unwrap_or((core(text), ""));
        let is_word = has_word(first) && is_name(first.as_bytes()) && !squares::is_row(rest);
        let is_title = is_word && self.is_top && !next.is_some_and(|it| is_name(it.as_bytes()));
        squares::is_row(text) && !is_list && !is_title || titles::pair_header(text).is_some()
    }

    fn put(&mut self, at: usize, board: Puzzle, is_answer: bool) -> Result<()> {
        let is_for_check = self.source.reader.is_for_check;
        let is_finished = board.queens().len() >= board.size() as usize || board.repeated.is_some();
        // `check` fails an unfinished board by itself, unless the fields can finish it.
        // Labels that each have one square number the queens, not the boards.
        let fails = is_for_check && self.fields.places.is_empty() && board.queens().len() != 1;
        let is_safe = is_finished || self.is_top || fails;
        if let Some(label) = self.label.take().filter(|_| !is_safe) {
            let problem = "is no key, so a finished board must follow; write queens: or blocked:";
            return Err(self.source.about(label, problem));
        } else if is_answer && !is_for_check {
            return Ok(());
        }
        self.is_top = false;
        let is_list = is_finished && board.form() == Some(lists::FORM);
        if is_for_check && self.has_answers && !is_answer && !is_list {
            self.fields.givens = Some(board);
            let lost = self.unanswered.replace(at);
            return lost.map_or(Ok(()), |at| Err(self.source.error(at, UNANSWERED)));
        }
        self.unanswered = None;
        self.hand_over(at, Some(board))
    }

    fn hand_over(&mut self, at: usize, board: Option<Puzzle>) -> Result<()> {
        self.count += 1;
        (self.visit)(self.source, at, self.fields.puzzle(self.source, at, board)?)
    }
}
