//! What each statement of a text means. Its first row decides a board's form, once and for all.

use super::cells::{core, has_digit, has_word, number, words};
use super::fields::{Fields, Key};
use super::margins::{check_title, files, is_rule, is_total};
use super::source::{Source, Visit};
use super::statements::{self, Row};
use super::{grid, lists, regions, squares};
use crate::board::{Base, Puzzle, Rules};
use crate::formats::{algebraic::is_name, puzz_link};
use crate::runtime::Result;

const UNREAD: &str = "is not a board, a field or the number of boards; start a remark with %";
const UNANSWERED: &str = "starts a puzzle that has no answer below it";

struct Document<'a, 'v> {
    source: &'a Source<'a>,
    visit: Visit<'v>,
    fields: Fields,
    /// The title or label that waits for its board.
    label: Option<&'a str>,
    /// Whether only titles have come so far.
    is_top: bool,
    has_answers: bool,
    /// The puzzle that waits for its answer.
    unanswered: Option<&'a str>,
    count: usize,
}

pub(super) fn read(source: &Source, visit: Visit) -> Result<()> {
    let form_base = source.text.trim_start().starts_with("Puzzle(").then_some(Base::Zero);
    let mut fields = Fields { rules: source.reader.rules, form_base, ..Fields::default() };
    let statements = statements::split(source)?;
    // Fields hold for all the boards, wherever they stand.
    let values = statements.iter().map(|(label, rows)| fields.read(source, label, rows));
    let values = values.collect::<Result<Vec<_>>>()?;
    let has_answers = statements.iter().any(|(label, _)| Key::of(label) == Some(Key::Answer));
    let (label, is_top, unanswered, count) = (None, true, None, 0);
    let mut all = Document { source, visit, fields, label, is_top, has_answers, unanswered, count };
    for ((label, rows), value) in statements.iter().zip(values) {
        let taken = all.label(label, rows, value)?;
        all.rows(&rows[taken..], Key::of(label) == Some(Key::Answer))?;
    }
    all.label.take_if(|line| is_total(line, all.count));
    let is_blank = std::mem::take(&mut all.is_top) && all.fields.size.is_none();
    all.pass_field()?;
    source.refuse(all.unanswered, UNANSWERED)?;
    // Blank text is what a failed step of a pipeline leaves, so it is not the empty board.
    let blank = "there is no board here (that of size 0 is n = 0)";
    let problem = if has_answers { "this answer has no puzzle; label it queens:" } else { blank };
    match all.count {
        0 if is_blank => Err(source.error(source.text, problem)),
        0 => (all.visit)(source, source.text, all.fields.puzzle(source, source.text, None)?),
        _ => Ok(()),
    }
}

impl<'a> Document<'a, '_> {
    /// Returns how many `rows` belong to the label. If it is a field's, they are its `value`.
    fn label(&mut self, label: &'a str, rows: &[Row<'a>], value: usize) -> Result<usize> {
        let (source, key) = (self.source, Key::of(label));
        let beside = rows.first().filter(|row| row.breaks == 0 && !row.is_bracketed);
        let text = beside.map_or("", |row| core(row.text));
        let is_words = has_word(text) && !squares::is_row(text) && !grid::is_fen(text);
        let is_phrase = is_words && label.trim_end_matches([' ', ':', '=']).contains([' ', '-']);
        // Each puzzle of a set names its rules above its own regions.
        self.fields.regions.take_if(|_| key == Some(Key::Rules) && self.count > 0);
        match key {
            None | Some(Key::Queens(_) | Key::Answer) if is_words || number(text).is_some() => {
                let line = &source.text[source.offset(label)..source.offset(text) + text.len()];
                let is_title = is_phrase || self.count > 0 && text.starts_with(char::is_numeric);
                let is_answer = Key::of(&label.replace(char::is_numeric, "")) == Some(Key::Answer);
                let is_unknown = key.is_some() || is_answer || !is_title && !has_digit(label);
                let problem = "has an unknown key, or no board; start a remark with %";
                source.refuse(is_unknown.then_some(line), problem)?;
                return self.title(line).map(|()| 1);
            }
            _ if label.is_empty() || key == Some(Key::Ignored) => {}
            _ if value == 0 || key == Some(Key::Phrase) => self.title(label)?,
            _ => self.pass_field()?,
        }
        Ok(value)
    }

    fn title(&mut self, text: &'a str) -> Result<()> {
        check_title(self.source, text, self.fields.rules)?;
        // Labels that differ only in their numbers must each have a board.
        let form = |it: &str| it.split(':').next().map(|label| label.replace(char::is_numeric, ""));
        let lost = self.label.replace(text).filter(|&last| {
            // Below the titles a board has one label, and perhaps a line with its number or a key.
            let is_pair = has_digit(last) && !has_digit(text) || Key::of(text).is_some();
            form(last) == form(text) || !self.is_top && (!is_pair || last.contains(": "))
        });
        let is_label = has_digit(text) || text.ends_with([':', '=']) || Key::of(text).is_some();
        self.source.refuse(lost.or((self.count > 0 && !is_label).then_some(text)), UNREAD)
    }

    fn pass_field(&mut self) -> Result<()> {
        let is_lost = |label: &&str| !self.is_top && (self.count > 0 || Key::of(label).is_none());
        self.source.refuse(self.label.take().filter(is_lost), UNREAD).map(|()| self.is_top = false)
    }

    fn rows(&mut self, mut rows: &[Row<'a>], mut is_answer: bool) -> Result<()> {
        let source = self.source;
        let may_be_grid = |row: &&Row| !has_word(row.text) || files(row).is_some();
        while let Some(row @ &Row { text, .. }) = rows.first() {
            source.tick(256)?;
            let is_first = self.count == 0 && !is_answer;
            let taken = if is_first && lists::is_size(source, rows, &self.fields) {
                self.fields.set_size(source, core(text)).and(self.pass_field()).map(|()| 1)?
            } else if let Some((regions, taken)) = self.regions(rows)? {
                (self.label, self.is_top) = (None, false);
                self.fields.set_regions(source, text, regions).map(|()| taken)?
            } else if grid::is_fen(text) {
                self.put(text, grid::read_fen(source, text)?, is_answer).map(|()| 1)?
            } else if grid::starts(rows) {
                let taken = rows.iter().take_while(may_be_grid).count();
                let mut boards = grid::read(source, &rows[..taken])?.into_iter();
                boards.try_for_each(|(at, board)| self.put(at, board, is_answer)).map(|()| taken)?
            } else if is_rule(row) {
                rows.iter().take_while(|row| is_rule(row)).count()
            } else if self.is_squares(text, rows.len() == 1) {
                // Words above squares may say that they are blocked.
                self.is_top = false;
                let (board, taken) = squares::read(source, rows, &self.fields)?;
                self.put(text, board, is_answer).map(|()| taken)?
            } else if has_word(text) && words(text).take(2).any(|it| lists::entry(it).is_none()) {
                self.title(text).map(|()| 1)?
            } else {
                let (board, taken) = lists::read(source, rows, &self.fields)?;
                self.put(text, board, is_answer).map(|()| taken)?
            };
            // A key holds for what stands beside it, or else for all below it.
            is_answer &= row.breaks > 0;
            rows = &rows[taken..];
        }
        Ok(())
    }

    /// The regions that the rules await, or those of the puzzle that is played.
    fn regions(&self, rows: &[Row]) -> Result<Option<(Puzzle, usize)>> {
        let (source, text, is_new) = (self.source, rows[0].text, self.fields.regions.is_none());
        let played = source.reader.played_on.as_ref().map(Puzzle::regions);
        let attempt = || regions::find(&Source::new(source.text, source.reader, "")?, rows);
        if puzz_link::starts(text) {
            source.refuse((!is_new).then_some(text), "is a second puzzle; give each a file")?;
            return Ok(Some((puzz_link::read(text).map_err(|it| source.locate(text, it))?, 1)));
        } else if is_new && self.fields.rules == Some(Rules::Regions) {
            return attempt().or_else(|_| regions::find(source, rows));
        }
        let may_be = is_new && self.count == 0 && (played > Some(&[]) || has_word(text));
        let refusal = || source.about(text, "starts regions that the puzzle lacks");
        // Below N = 4, queens and titles can have the shape of regions.
        match may_be.then(attempt).and_then(|it| it.ok()?).filter(|(grid, _)| grid.size() > 3) {
            Some(found) if played == Some(found.0.regions()) => Ok(Some(found)),
            Some(_) if played.is_none() => Err(refusal().advise("pass {}", "rules", &["regions"])),
            Some(_) if has_word(text) => Err(refusal()),
            _ => Ok(None),
        }
    }

    fn is_squares(&self, text: &str, is_last: bool) -> bool {
        // `1 0` is a list of two columns, and `Week3` a word.
        let is_alone = is_last && self.fields.size.is_none();
        let is_list = is_alone && words(text).all(|word| number(word).is_some_and(|at| at < 3));
        let (first, rest) = core(text).split_once(' ').unwrap_or((core(text), ""));
        let is_word = has_word(first) && is_name(first.as_bytes()) && !squares::is_row(rest);
        let has_header = has_word(text) && matches!(Key::of(text), Some(Key::Header(_)));
        has_header || squares::is_row(text) && !is_list && !(is_word && self.is_top)
    }

    fn put(&mut self, at: &'a str, board: Puzzle, is_answer: bool) -> Result<()> {
        let is_for_check = self.source.reader.is_for_check;
        let is_finished = board.queens().len() >= board.size() as usize || board.repeated.is_some();
        // `check` fails an unfinished board by itself, unless the fields can finish it.
        // Labels that each have one square number the queens, not the boards.
        let fails = is_for_check && self.fields.places.is_empty() && board.queens().len() != 1;
        let is_safe = is_finished || self.is_top || fails || is_answer;
        let is_key = |it| matches!(Key::of(it), Some(Key::Board | Key::Queens(_)));
        let problem = "is no key, so a finished board must follow; write queens: or blocked:";
        self.source.refuse(self.label.take().filter(|it| !is_safe && !is_key(it)), problem)?;
        if is_answer && !is_for_check {
            return Ok(());
        }
        self.is_top = false;
        let is_list = is_finished && board.form() == Some(lists::FORM);
        if is_for_check && self.has_answers && !is_answer && !is_list {
            self.fields.size.get_or_insert(self.fields.givens.insert(board).size());
            return self.source.refuse(self.unanswered.replace(at), UNANSWERED);
        }
        (self.unanswered, self.count) = (None, self.count + 1);
        (self.visit)(self.source, at, self.fields.puzzle(self.source, at, Some(board))?)
    }
}
