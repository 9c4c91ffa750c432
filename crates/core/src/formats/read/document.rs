//! A whole text. Each field is a setting, a square in words, part of a board, or else a note.

use std::mem::take;
use std::ops::Range;

use super::draft::{Draft, Form, Visit};
use super::fields::{self, TextField};
use super::lexer::Lexer;
use super::notes::{Doubt, Reach};
use super::places::{Meaning, Role};
use super::rows::{self, PendingRows};
use super::settings::Setting;
use super::source::Source;
use super::tokens::{Gap, Token, TokenKind::*, filled, has};
use super::words::{self, BLOCK, COLUMN, COUNTED, FILLER, QUEEN, ROW, Topics};
use super::{fen, notes, regions, variables};
use crate::board::{Base, Puzzle, Rules};
use crate::formats::algebraic;
use crate::runtime::{Result, memory};

const HALF_A_SQUARE: &str = "is only half of a square";

pub(super) struct Document<'a> {
    source: &'a Source<'a>,
    lexer: Lexer<'a>,
    draft: Draft<'a>,
    /// The rows whose shape does not show yet.
    block: PendingRows,
    /// What squares without a label of their own are.
    heading: Meaning,
    /// The widest gap since the last part of a board.
    gap: Gap,
    /// A row or a column that waits for the other: its offset, which it is, and its number.
    half: Option<(u32, Topics, u32, Meaning)>,
    /// Whether the statement is a JSON object or its like.
    is_object: bool,
    /// The offsets of the grid of regions, which is read apart.
    regions: Range<u32>,
}

impl<'a> Document<'a> {
    pub fn read(source: &'a Source<'a>, visit: Visit<'a>) -> Result<()> {
        let (lexer, draft) = (Lexer::new(source, 0), Draft::new(source, visit));
        let (block, heading, gap, half, is_object, regions) = Default::default();
        let mut this = Self { source, lexer, draft, block, heading, gap, half, is_object, regions };
        let mut tokens = Vec::new();
        while !this.lexer.rest().is_empty() {
            if this.block.may_end(&tokens, this.gap)? {
                this.end_block(&tokens)?;
                tokens.clear();
            }
            this.statement(&mut tokens)?;
        }
        this.block.read(&mut this.draft, &take(&mut tokens), true)?;
        if let Some((at, _, _, meaning)) = this.half {
            // Amid other words, as in `hint: start in row 3`, it is a remark.
            let reach = if meaning.role == Role::Unknown { Reach::Listed } else { Reach::AnyBoard };
            if !this.draft.has_content() {
                return Err(source.about(at, HALF_A_SQUARE));
            }
            this.draft.doubt(Some(Doubt {
                at,
                reach,
                size: 0,
                number: None,
                problem: HALF_A_SQUARE,
            }))?;
        }
        this.draft.finish()
    }

    fn end_block(&mut self, tokens: &[Token]) -> Result<()> {
        self.block.read(&mut self.draft, tokens, false)
    }

    /// Reads the next statement. Its tokens go after those that the block still needs.
    fn statement(&mut self, tokens: &mut Vec<Token>) -> Result<()> {
        let (source, offset, first) = (self.source, self.lexer.at, tokens.len());
        self.lexer.statement(tokens)?;
        let text = source.text[offset..self.lexer.at].trim();
        let is_braced = text.trim_start_matches(['[', ' ', '\t', '\n']).starts_with('{');
        self.is_object = is_braced && has(&tokens[first..], Link) || text.starts_with("Puzzle(");
        self.take_regions(tokens, first, offset as u32)?;
        let is_frame =
            rows::is_frame(text) || rows::is_numbering(&source.text, offset..self.lexer.at);
        if first == tokens.len() || is_frame {
            self.gap = self.gap.max(if text.is_empty() { Gap::BlankLine } else { Gap::Section });
            // A blank line may or may not end a list of blocked squares.
            let has_items = self.draft.has_content() || !self.block.is_empty();
            if text.is_empty() && has_items && self.heading.role == Role::Blocked {
                self.heading.role = Role::Unknown;
            }
            if !is_frame && !text.is_empty() {
                self.heading = self.heading.under_comment(text);
            }
            tokens.truncate(first);
        } else if let Some(variables) = variables::parse(text) {
            self.end_block(tokens)?;
            let at = tokens[first].at;
            tokens.truncate(first);
            for (role, pair) in variables {
                let meaning = Meaning { role, ..Meaning::default() };
                self.draft.place(meaning, at, pair, take(&mut self.gap).max(Gap::Line))?;
            }
        } else if !rows::is_heading(source, text, &tokens[first..], self.lexer.rest())? {
            let is_worded = fields::mark_words(source, &mut tokens[first..]);
            self.fields(tokens, first, is_worded)?;
        }
        Ok(())
    }

    /// Reads the statement that starts at `tokens[first]`.
    fn fields(&mut self, tokens: &[Token], first: usize, is_worded: bool) -> Result<()> {
        let (source, mut unread, mut has_size) = (self.source, Vec::new(), false);
        let mut next = TextField::first(source, &tokens[first..], is_worded)?;
        while let Some(field) = next {
            source.tick(field.label.len() + field.value.len())?;
            next = TextField::first(source, field.rest, is_worded)?;
            let meaning = self.meaning(&field, next.as_ref());
            self.gap = field.tokens().take(1).fold(self.gap, |gap, first| gap.max(first.gap));
            if let Some(setting) = Setting::of(source, &field, self.is_object)? {
                has_size |= matches!(setting, Setting::Size(_));
                self.end_block(tokens)?;
                setting.apply(&mut self.draft, field.at())?;
                self.heading = Meaning::default();
            } else if !self.coordinates(&field, tokens, meaning)?
                && !self.data(&field, tokens, meaning)?
            {
                field.tokens().try_for_each(|&token| memory::push(&mut unread, token))?;
                if unread.len() == tokens.len() - first
                    || field.link.is_some() && field.value.is_empty()
                {
                    self.title(&field);
                }
            }
        }
        if unread.len() == tokens.len() - first {
            self.end_block(tokens)?;
            self.draft.pass_over(&unread)?;
            self.gap = Gap::Section;
        } else if is_worded || !unread.is_empty() {
            self.draft.doubt(notes::slip_among_squares(source, &tokens[first..], &unread))?;
        }
        self.draft.doubt(notes::doubt(source, &unread))?;
        if self.is_object && has_size {
            self.lexer.check_brackets()?;
            self.end_block(tokens)?;
            self.draft.end_object()?;
        }
        Ok(())
    }

    /// Finds the grid of regions if one is due, and takes its tokens out of the statement.
    fn take_regions(&mut self, tokens: &mut Vec<Token>, first: usize, offset: u32) -> Result<()> {
        let source = self.source;
        // `regions: 8` only counts them.
        let key = (first + 1..tokens.len()).find(|&link| {
            tokens[link].kind == Link
                && source.spelling(&tokens[link - 1]).eq_ignore_ascii_case("regions")
                && tokens.get(link + 1).is_none_or(|value| value.is_bracketed)
        });
        let key = key.map_or(0..0, |link| tokens[link - 1].at..tokens[link].at + 1);
        if !key.is_empty() {
            self.draft.set_rules(key.start, Rules::Regions)?;
        }
        let is_due = self.draft.regions.is_none() || !key.is_empty() && self.is_object;
        if self.draft.rules == Some(Rules::Regions) && is_due {
            let (span, puzzle) = regions::find(source, offset, key.end)?;
            (self.regions, self.draft.regions) = (span, Some(puzzle));
        }
        if offset < self.regions.end {
            let mut statement = tokens.split_off(first);
            statement.retain(|token| !self.regions.contains(&token.at) && !key.contains(&token.at));
            tokens.append(&mut statement);
        }
        Ok(())
    }

    /// What the squares of a field are, by its words or else by the heading above it.
    fn meaning(&self, field: &TextField<'_>, next: Option<&TextField<'_>>) -> Meaning {
        let remark = match next.filter(|next| next.link.is_none() || next.label[0].kind == Link) {
            Some(next) if next.value.is_empty() => next.topics,
            // In `b4 blocked d5`, either square may be meant.
            Some(next) if field.topics & (QUEEN | BLOCK) == 0 && next.topics & BLOCK != 0 => {
                QUEEN | BLOCK
            }
            _ => 0,
        };
        let is_csplib = field.key == "blocks" && field.link.is_some_and(|link| link != ":");
        let is_from_zero = self.is_object || field.key == "init";
        let base = if is_from_zero { Some(Base::Zero) } else { is_csplib.then_some(Base::One) };
        match field.role(remark) {
            Some(role) => Meaning { role, base, ..Meaning::default() },
            None => Meaning { base: base.or(self.heading.base), ..self.heading },
        }
    }

    /// Takes from a title what it says about the lines below it, as `Blocked:` and `col,row` do.
    fn title(&mut self, field: &TextField<'_>) {
        let axes =
            field.tokens().map(|word| words::topics(self.source.spelling(word)) & (ROW | COLUMN));
        let axes: Vec<Topics> = axes.filter(|&axis| axis != 0).take(2).collect();
        // Excel's `sep=;` has no value either, but heads nothing.
        let is_heading = filled(field.value).is_empty()
            && field.link != Some("=")
            && field.label.last().is_some_and(|last| last.kind == Link);
        if is_heading && field.topics & COUNTED == 0 || field.topics & BLOCK != 0 {
            self.heading = self.meaning(field, None);
            if !is_heading && filled(field.label).len() > 3 {
                self.heading.role = Role::Unknown;
            }
        } else if axes.len() < 2 {
            self.heading = Meaning::default();
        }
        self.heading.is_column_first = axes == [COLUMN, ROW];
    }

    /// Reads a square in words, or half of one, and returns whether the field was such.
    fn coordinates(
        &mut self,
        field: &TextField<'_>,
        tokens: &[Token],
        meaning: Meaning,
    ) -> Result<bool> {
        let halves = field.coordinates(self.source);
        for &(axis, number) in &halves {
            self.end_block(tokens)?;
            match self.half.take() {
                None => self.half = Some((field.at(), axis, number, meaning)),
                Some((at, other, ..)) if other == axis => {
                    return Err(self.source.about(at, HALF_A_SQUARE));
                }
                Some((at, _, first, earlier)) => {
                    let pair = if axis == COLUMN { [first, number] } else { [number, first] };
                    let meaning = if meaning.role == self.heading.role { earlier } else { meaning };
                    let meaning = Meaning { is_column_first: false, ..meaning };
                    self.draft.place(meaning, at, pair, take(&mut self.gap))?;
                }
            }
        }
        Ok(!halves.is_empty())
    }

    /// Whether a field is a name above a board, such as `Q1` or `Puzzle7`, and too far out for a square.
    fn is_title(&self, field: &TextField<'_>) -> bool {
        let ([name @ Token { kind: Name, .. }], [], [] | [Token { kind: Word, .. }, ..]) =
            (filled(field.value), field.label, field.rest)
        else {
            return false;
        };
        let file = || {
            algebraic::without_piece(
                algebraic::coordinates(self.source.spelling(name).as_bytes())[1],
            )
        };
        let rest = self.lexer.rest().trim_start_matches([' ', '\n', '-']);
        let next = rest.split(['#', '\n']).next().unwrap_or("").trim_end_matches([' ', ',']);
        (!self.draft.has_places() || self.draft.has_solution())
            && file() > self.draft.size().unwrap_or(8)
            && (!field.rest.is_empty() && name.value > 4
                || !rest.is_empty() && (!algebraic::is_name(next.as_bytes()) || name.value > 5))
    }

    /// Reads positions, squares or rows, and returns whether the field held any.
    fn data(&mut self, field: &TextField<'_>, tokens: &[Token], meaning: Meaning) -> Result<bool> {
        let (source, value, items) = (self.source, field.value, filled(field.value));
        let is_named = !matches!(meaning.role, Role::Unlabelled | Role::Unknown)
            || field.topics & !FILLER == 0 && meaning.role == Role::Unlabelled && has(value, Name);
        let coordinates = |name: &Token| algebraic::coordinates(source.spelling(name).as_bytes());
        if self.is_title(field) || !field.holds_data(source, is_named) {
            return Ok(false);
        }
        self.lexer.check_brackets()?;
        self.draft.doubt(notes::doubt_in_label(source, field.label))?;
        if field.role(0).is_some() {
            // Squares on the next line go on with a list that ends in a comma, and else are unclear.
            let goes_on = value[value.len() - 1].kind == Blank || meaning.role == Role::Unlabelled;
            let role = if meaning.role == Role::Queen { Role::Unlabelled } else { Role::Unknown };
            self.heading = if goes_on { meaning } else { Meaning { role, ..Meaning::default() } };
        }
        if meaning.role == Role::Diagonal {
            self.draft.places.diagonals = Some(field.at());
        }
        let kind =
            items.iter().take(2).map(|item| item.kind).find(|kind| matches!(kind, Name | Position));
        let kind = kind.filter(|&kind| items[0].kind == kind || !has(items, Number));
        let is_empty_list = items.is_empty()
            && value.len() < 3
            && value[0].is_bracketed
            && value.get(1).is_none_or(|next| !next.is_bracketed);
        if kind.is_some() || is_empty_list || meaning.is_apart_from(self.block.meaning) {
            self.end_block(tokens)?;
        }
        let mut gap = take(&mut self.gap);
        // A long list of pairs can be nothing else, and may be millions long.
        let is_pair = |pair: &[Token]| match pair {
            [row @ Token { kind: Number, .. }, column @ Token { kind: Number, .. }] => {
                row.gap >= Gap::List && column.gap < Gap::List
            }
            _ => false,
        };
        if items.len() > 64 && items.chunks(2).all(is_pair) {
            self.end_block(tokens)?;
            for pair in items.chunks(2) {
                source.tick(1)?;
                let gap = take(&mut gap).max(pair[0].gap);
                self.draft.place(meaning, pair[0].at, [pair[0].value, pair[1].value], gap)?;
            }
            return Ok(true);
        }
        if kind.is_none() && !is_empty_list {
            let end = tokens.len() - field.rest.len();
            return self
                .block
                .push(source, tokens, end - value.len()..end, gap, meaning)
                .map(|()| true);
        } else if is_empty_list && field.link.is_none() {
            self.draft.board(value[0].at, Form::Columns, Puzzle::new(0)?)?;
        }
        let meaning = Meaning { is_chess: true, is_column_first: false, ..meaning };
        for item in items {
            match (item.kind, source.spelling(item)) {
                (Name, _) if kind == Some(Name) => self.draft.place(
                    meaning,
                    item.at,
                    coordinates(item),
                    take(&mut gap).max(item.gap),
                )?,
                (Position, text) => {
                    self.draft.board(item.at, Form::Fen, fen::puzzle(source, item.at, text)?)?
                }
                (Blank, _) | (Signs, "Q") => {}
                _ if kind == Some(Name) => {
                    return Err(source.about_token(item, "is not a square such as b4"));
                }
                _ => return Err(source.about_token(item, "follows the position")),
            }
        }
        Ok(true)
    }
}
