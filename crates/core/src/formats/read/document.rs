//! A whole text: tells what each clause is, and gathers rows until their shape shows.

use std::mem::take;
use std::ops::Range;

use super::clauses::{self, Clause};
use super::draft::{Draft, Form, Visit};
use super::lexer::Lexer;
use super::meaning::{Meaning, Role};
use super::records::{self, Break, Record, heading};
use super::shapes::{self, Shape};
use super::source::Source;
use super::tokens::{Token, TokenKind::*, filled};
use super::words::{self, BLOCK, COLUMN, COUNTED, QUEEN, ROW, Topics};
use super::{fen, notes, regions, runs};
use crate::board::{Puzzle, Rules};
use crate::formats::algebraic;
use crate::runtime::{Cause, Result};

pub(super) struct Document<'a> {
    lexer: Lexer<'a>,
    pub draft: Draft<'a>,
    /// The tokens of the current statement, after those of the run.
    pub tokens: Vec<Token>,
    /// The rows since the last line of another kind, and what their label says.
    run: Vec<Record>,
    run_meaning: Meaning,
    /// The run's length and the break after it when it was last asked whether it may end.
    last_state: (usize, Break),
    /// What unlabelled squares are.
    pub heading: Meaning,
    pub after: Break,
    /// A row or a column that waits for the other.
    pub half: Option<(u32, Topics, u32)>,
    /// Whether the statement is a JSON object or its like, and whether it has given its size.
    pub is_object: bool,
    pub has_own_size: bool,
    regions: Range<u32>,
    /// The width of the last note, and how many in a row have had it.
    streak: (usize, usize),
}

impl<'a> Document<'a> {
    pub fn read(source: &'a Source<'a>, visit: Visit<'a>) -> Result<()> {
        let (lexer, draft) = (Lexer::new(source, 0), Draft::new(source, visit));
        let mut document = Self {
            lexer,
            draft,
            tokens: Vec::new(),
            run: Vec::new(),
            run_meaning: Meaning::default(),
            last_state: (0, Break::None),
            heading: Meaning::default(),
            after: Break::None,
            half: None,
            is_object: false,
            has_own_size: false,
            regions: 0..0,
            streak: (0, 0),
        };
        while !document.lexer.rest().is_empty() {
            document.statement()?;
        }
        document.end_run(true)?;
        match document.half {
            Some((at, ..)) => Err(source.about(at, "is only half of a square")),
            None => document.draft.finish(),
        }
    }

    pub fn end_run(&mut self, is_last: bool) -> Result<()> {
        let rows = records::Row::all(&self.tokens, &self.run)?;
        self.run.clear();
        runs::read(&mut self.draft, &rows, self.run_meaning, is_last)
    }

    fn statement(&mut self) -> Result<()> {
        let source = self.draft.source;
        let state = (self.run.len(), self.after);
        if std::mem::replace(&mut self.last_state, state) != state
            && runs::may_end(&self.tokens, &self.run, self.after)?
        {
            self.end_run(false)?;
        }
        self.tokens.truncate(if self.run.is_empty() { 0 } else { self.tokens.len() });
        let (offset, mut start) = (self.lexer.at, self.tokens.len());
        self.lexer.statement(&mut self.tokens)?;
        self.draft.tails.extend(self.lexer.tails.drain(..));
        let (text, tokens) = (source.text[offset..self.lexer.at].trim(), &self.tokens[start..]);
        let is_frame = text.chars().all(|sign| "-=+:~|_ \t".contains(sign))
            && text.contains(['=', '+', ':', '~']);
        if is_frame
            || tokens.len() < 3 && filled(tokens).is_empty() && !text.contains([',', ';', '|'])
        {
            self.after = self.after.max(if is_frame { Break::Section } else { Break::BlankLine });
            if self.heading.role == Role::Blocked
                && (self.draft.has_content() || !self.run.is_empty())
            {
                self.heading.role = Role::Unknown;
            }
            self.tokens.truncate(start);
            return Ok(());
        }
        // A plain list of numbers has no label to look for, and may be millions long.
        let depth = usize::from(
            matches!(tokens, [first, .., last] if (first.kind, last.kind) == (Open, Close)),
        );
        let inner = &tokens[depth..tokens.len() - depth];
        if inner.len() > 4
            && self.draft.rules != Some(Rules::Regions)
            && self.heading == self.run_meaning
            && !source.spelling(&inner[0]).ends_with('.')
            && inner.iter().all(|token| token.kind == Number)
        {
            let (items, after) =
                (start + depth..self.tokens.len() - depth, take(&mut self.after).max(Break::Line));
            return records::subdivide(
                source,
                &self.tokens,
                Record { items, after, depth: depth as u8 },
                &mut self.run,
            );
        }
        let opens_object = text.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{');
        self.is_object = opens_object && tokens.iter().any(|token| token.kind == Link)
            || text.starts_with("Puzzle(");
        (self.has_own_size, self.after) = (false, self.after.max(Break::Line));
        while start < self.tokens.len() {
            let end = start + clauses::length(source, &self.tokens[start..]);
            source.tick(end - start)?;
            self.clause(&Clause::new(source, &self.tokens, start..end)?, offset as u32)?;
            start = end;
        }
        if self.is_object && self.has_own_size {
            self.lexer.check_brackets()?;
            self.end_run(false)?;
            if self.draft.has_content() {
                self.draft.emit(true)?;
            }
        }
        Ok(())
    }

    /// `offset` is where the clause's statement starts.
    fn clause(&mut self, clause: &Clause<'_>, offset: u32) -> Result<()> {
        let source = self.draft.source;
        let names_regions = clause.key_is("regions")
            && clause.link.is_some()
            && clause.topics == words::RULES
            && self.tokens[clause.label()].iter().filter(|token| token.kind == Word).count() == 1
            && self.tokens.get(clause.value.start).is_none_or(|first| first.kind != Number);
        if names_regions {
            self.draft.set_rules(clause.at, Rules::Regions)?;
        }
        if self.draft.rules == Some(Rules::Regions)
            && (self.draft.regions.is_none()
                || names_regions && self.is_object && self.regions.end < offset)
        {
            let (span, puzzle) = regions::find(source, offset)?;
            (self.regions, self.draft.regions) = (span, Some(puzzle));
        }
        if names_regions
            || clause.at < self.regions.end
                && self.tokens[clause.whole.end - 1].at >= self.regions.start
        {
            return self.lexer.check_brackets();
        }
        if self.setting(clause)? {
            return Ok(());
        }
        let mut meaning = self.meaning(clause);
        if clause.key_is("diags") {
            self.draft.places.diagonals = Some(clause.at);
        }
        let shape =
            if shapes::is_heading(source, &self.tokens[clause.whole.clone()], self.lexer.rest()) {
                Shape::Heading
            } else if self.fen(clause)? || self.coordinates(clause)? {
                return Ok(());
            } else {
                shapes::of(&self.draft, clause, &self.tokens, meaning)?
            };
        if shape == Shape::Note {
            return self.note(clause);
        }
        self.lexer.check_brackets()?;
        let label = &self.tokens[clause.label()];
        if let Some(doubt) = notes::doubt(source, clause, label)
            .filter(|_| !label.is_empty() && shape != Shape::Heading)
        {
            self.draft.doubt(doubt)?;
        }
        if shape == Shape::Heading {
            meaning = if self.run.is_empty() { self.heading } else { self.run_meaning };
        } else if clause.topics != 0 {
            // Squares on the next line go on with a list that ends in a comma, and else are unclear.
            let goes_on = self.tokens[clause.whole.end - 1].kind == Blank;
            let role = if meaning.role == Role::Queen { Role::Unlabelled } else { Role::Unknown };
            self.heading = if goes_on || meaning.role == Role::Unlabelled {
                meaning
            } else {
                Meaning { role, ..Meaning::default() }
            };
        }
        let mut after = take(&mut self.after);
        if !matches!(shape, Shape::Rows | Shape::Heading) || meaning.is_apart_from(self.run_meaning)
        {
            self.end_run(false)?;
        }
        self.run_meaning = if self.run.is_empty() { meaning } else { self.run_meaning };
        match shape {
            Shape::Squares => {
                meaning = Meaning { is_chess: true, is_column_first: false, ..meaning };
                for token in &self.tokens[clause.value.clone()] {
                    match token.kind {
                        Name => self.draft.place(
                            meaning,
                            token.at,
                            algebraic::coordinates(source.spelling(token).as_bytes()),
                            take(&mut after),
                        )?,
                        Open => after = after.max(Break::Line),
                        _ => {}
                    }
                }
                Ok(())
            }
            Shape::EmptyList if clause.link.is_some() => Ok(()),
            Shape::EmptyList => self.draft.board(clause.at, Form::Columns, Puzzle::new(0)?),
            Shape::Heading => {
                let corner = heading(source, &self.tokens[clause.whole.clone()]).is_none();
                let items = clause.whole.start + usize::from(corner)..clause.whole.end;
                records::split(source, &mut self.tokens, items, after, &mut self.run)
            }
            _ => {
                records::split(source, &mut self.tokens, clause.value.clone(), after, &mut self.run)
            }
        }
    }

    /// Reads any positions in FEN, and returns whether there were some. The game's state after a
    /// position says nothing about the queens.
    fn fen(&mut self, clause: &Clause<'_>) -> Result<bool> {
        let (source, mut has_position) = (self.draft.source, false);
        for index in clause.whole.clone() {
            let token = self.tokens[index];
            let text = |ahead: usize| {
                self.tokens[..clause.whole.end]
                    .get(index + ahead)
                    .map_or("", |token| source.spelling(token))
            };
            let has_state =
                || matches!(text(1), "w" | "b" | "W" | "B") && matches!(text(2), "-" | "");
            let position = match token.kind {
                Signs if matches!(text(0), "Q" | "q") && has_state() => Some((0, text(0))),
                Other | Signs | Call if text(0).contains('/') => fen::placement(text(0)),
                _ => None,
            };
            if let Some((start, placement)) = position {
                let stray = self
                    .tokens
                    .get(index + 1)
                    .filter(|next| !has_state() && matches!(next.kind, Number | Name));
                if let Some(stray) = stray {
                    return Err(source.about_token(stray, "follows the position"));
                }
                self.end_run(false)?;
                let at = token.at + start as u32;
                self.draft.board(at, Form::Fen, fen::puzzle(source, at, placement)?)?;
                has_position = true;
            }
        }
        Ok(has_position)
    }

    fn note(&mut self, clause: &Clause<'_>) -> Result<()> {
        self.end_run(false)?;
        let (source, tokens) = (self.draft.source, &self.tokens[clause.whole.clone()]);
        if let Some(doubt) = notes::doubt(source, clause, tokens) {
            self.draft.doubt(doubt)?;
        }
        // A spreadsheet's row with one damaged cell is no title.
        let is_drawn = tokens.iter().any(|token| source.spelling(token) == "Q")
            && tokens.iter().filter(|token| token.kind == Blank).count() > 1;
        let is_pair = matches!(tokens, [_, .., last] if last.kind == Number && b",;".contains(&last.gap))
            && tokens.len() < 4
            && self.lexer.rest().starts_with(|sign: char| sign.is_ascii_digit());
        if (is_drawn || is_pair) && clause.topics & (COUNTED | QUEEN) == 0 {
            return Err(source.about(clause.at, "has a cell that is neither a number nor a square"));
        }
        let width = tokens.iter().map(|token| source.spelling(token).chars().count()).sum();
        let is_next = self.streak.0 == width && !self.draft.has_content();
        self.streak = (width, if is_next { self.streak.1 + 1 } else { 1 });
        if self.streak == (width, width) && width > 3 {
            return Err(source
                .about(clause.at, "may end a grid of regions")
                .because(Cause::AmbiguousRules));
        }
        // A note is the heading of the squares below it, and may name their two columns.
        let topics = clause.topics | clause.remarks;
        let ends_in_link = filled(tokens).last().is_some_and(|last| last.kind == Link);
        // The names of two columns may stand between a heading and its pairs.
        if topics & (ROW | COLUMN) != ROW | COLUMN {
            self.heading = Meaning::default();
        }
        if topics & BLOCK != 0 || ends_in_link && topics & COUNTED == 0 {
            self.heading = self.meaning(clause);
        }
        if topics & (ROW | COLUMN) == ROW | COLUMN
            || tokens.iter().any(|token| token.kind == Signs) && topics & ROW != 0
        {
            let mut axes =
                tokens.iter().map(|token| words::topics(source.spelling(token)) & (ROW | COLUMN));
            self.heading.is_column_first = axes.find(|&axis| axis != 0) == Some(COLUMN);
        }
        if topics & (QUEEN | BLOCK) == BLOCK && !ends_in_link && tokens.len() > 3 {
            self.heading.role = Role::Unknown;
        }
        (self.draft.last_note, self.after) = (Some(clause.at), Break::Section);
        Ok(())
    }
}
