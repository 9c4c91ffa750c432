//! What each statement of a text means. Its first row decides a board's form, once and for all.

use super::axes::is_rule;
use super::cells::{bare, core, filled, number, sign, words};
use super::draft::{Boards, Draft, Part, Queens, Role, Visit};
use super::keys::Key;
use super::lists::{self, has_width};
use super::source::Source;
use super::squares::{self, Place, Places};
use super::statements::{self, Gap, Row};
use super::titles::{self, has_word};
use super::{fen, grid, regions};
use crate::board::{Base, Diagonal, Puzzle, Rules};
use crate::formats::puzz_link;
use crate::runtime::{Result, memory};

const NO_BOARD: &str = "is not a board, a field or the number of boards; start a remark with %";

struct Document<'a, 'v> {
    source: &'a Source<'a>,
    draft: Draft<'a>,
    boards: Boards<'v>,
    /// The title or label that waits for its board.
    label: Option<&'a str>,
    /// Whether only titles have come so far.
    is_top: bool,
}

pub(super) fn read(source: &Source<'_>, visit: Visit<'_>) -> Result<()> {
    let mut document = Document {
        source,
        draft: Draft::new(source),
        boards: Boards::new(visit),
        label: None,
        is_top: true,
    };
    // Python prints a puzzle, or a dictionary, as fields.
    let text = source.text.trim();
    let repr = text.strip_prefix("Puzzle(").and_then(|text| text.strip_suffix(')'));
    let dictionary = text.strip_prefix("{'").and_then(|text| text.strip_suffix('}'));
    document.draft.fields.form_base = repr.map(|_| Base::Zero);
    let text = repr.or(dictionary).unwrap_or(source.text);
    statements::each(source, text, |label, rows| document.statement(label, rows))?;

    let Document { draft, mut boards, label, is_top, .. } = document;
    let count = boards.count + usize::from(draft.has_board());
    let numbers = |total| str::split(total, |sign: char| !sign.is_ascii_digit()).filter_map(number);
    match label {
        Some(total) if count == 0 || !numbers(total).eq([count as u32]) => {
            Err(source.about(total, NO_BOARD))
        }
        // Blank text is what a failed step of a pipeline leaves, so it is not the empty board.
        _ if is_top => {
            Err(source.error(0, "there is no board here (that of size 0 is [] or n = 0)"))
        }
        _ => boards.take(&draft, 0),
    }
}

impl<'a> Document<'a, '_> {
    fn statement(&mut self, label: &'a str, rows: &[Row<'a>]) -> Result<()> {
        let (source, key) = (self.source, Key::of(label));
        let inline = rows.iter().take_while(|row| row.gap < Gap::Line).count();
        let line = || {
            let rest = &source.text[source.at(label)..];
            rest.lines().next().unwrap_or(rest)
        };
        let is_number =
            inline == 1 && !rows[0].is_bracketed && number(core(rows[0].text)).is_some();
        let is_words = inline > 0
            && has_word(rows[0].text)
            && !squares::starts(rows[0].text)
            && !fen::starts(rows[0].text);
        let role = match key {
            _ if label.is_empty() => Role::Board,
            Some(Key::Ignored) => Role::Board,
            None if is_number || is_words => {
                let is_total = is_number && self.draft.has_board();
                let is_title = label.contains(|sign: char| sign.is_ascii_digit())
                    || is_words && label.trim_end_matches([' ', ':', '=']).contains([' ', '-']);
                if !is_total && !is_title {
                    let problem = "is an unknown key; take it out, or start a remark with %";
                    return Err(source.about(label.trim_end_matches([' ', ':', '=']), problem));
                }
                self.title(line())?;
                return self.boards(Role::Board, None, &rows[1..]);
            }
            None => self.title(label).map(|()| Role::Board)?,
            Some(Key::Board | Key::Queens | Key::Init | Key::Answer) if is_number => {
                return Err(source.about(line(), "has one number where a board is wanted"));
            }
            Some(Key::Board) => Role::Board,
            Some(Key::Queens | Key::Init) => Role::Fixed,
            Some(Key::Answer) => Role::Answer,
            Some(key) => {
                let taken = self.field(key, label, rows)?;
                return self.boards(Role::Board, None, &rows[taken..]);
            }
        };
        // A key holds for what stands beside it, or else for all below it.
        let (own, rest) = rows.split_at(
            if inline > 0
                && role != Role::Board
                && rows.get(inline).is_some_and(|next| !squares::continues(next.text))
                && (rows[0].is_bracketed || !grid::starts(rows))
            {
                inline
            } else {
                rows.len()
            },
        );
        if role != Role::Board
            && own.iter().any(|row| has_word(row.text) && !squares::continues(row.text))
            && is_words
        {
            return Err(source.about(line(), "has words where a board is wanted"));
        }
        self.boards(role, (key == Some(Key::Init)).then_some(Base::Zero), own)?;
        self.boards(Role::Board, None, rest)
    }

    fn title(&mut self, text: &'a str) -> Result<()> {
        titles::check(self.source, text, self.draft.fields.rules)?;
        let has_number = |text: &str| text.contains(|sign: char| sign.is_ascii_digit());
        // Below the titles, a board has one label. Its number may have a line of its own.
        match self.label.replace(text) {
            Some(last) if !self.is_top && (has_number(text) || !has_number(last)) => {
                Err(self.source.about(last, NO_BOARD))
            }
            _ if self.draft.has_board() && !has_number(text) && !text.ends_with([':', '=']) => {
                Err(self.source.about(text, NO_BOARD))
            }
            _ => Ok(()),
        }
    }

    /// Makes way for a field at `text`, which holds for all the boards.
    fn begin_field(&mut self, text: &str) -> Result<()> {
        let was_top = std::mem::take(&mut self.is_top);
        match self.label.take() {
            Some(label) if !was_top => Err(self.source.about(label, NO_BOARD)),
            _ if self.boards.count > 0 => {
                Err(self.source.about(text, "holds for all boards; put it above them"))
            }
            _ => Ok(()),
        }
    }

    /// Reads the value of a field that holds no queens, and returns how many rows it has.
    fn field(&mut self, key: Key, label: &'a str, rows: &[Row<'a>]) -> Result<usize> {
        let source = self.source;
        titles::check(source, label, self.draft.fields.rules)?;
        self.begin_field(label)?;
        if key == Key::Regions {
            return self.draft.set_rules(source.at(label), "regions").map(|()| 0);
        }
        let Some(first) = rows.first() else { return Err(source.about(label, "has no value")) };
        let value = bare(core(first.text).trim_end_matches(['.', ')']));
        let whole = || number(value).ok_or_else(|| source.about(value, "is not a whole number"));
        let fields = &mut self.draft.fields;
        match key {
            Key::Size => return self.size(value.trim_end_matches([')', ':'])).map(|()| 1),
            Key::Rules => self.draft.set_rules(source.at(value), value)?,
            Key::Base => {
                fields.base =
                    Some(value.parse().map_err(|error| source.error(source.at(value), error))?)
            }
            Key::DiagonalCount => fields.diag_count = Some(whole()?),
            Key::Sums | Key::Differences => {
                for word in words(first.text) {
                    let diagonal = if key == Key::Sums {
                        word.parse().map(Diagonal::Sum)
                    } else {
                        word.parse().map(Diagonal::Difference)
                    };
                    memory::push(
                        &mut fields.excluded,
                        diagonal.map_err(|_| source.about(word, "is not a diagonal"))?,
                    )?;
                }
            }
            _ => {
                let list = if key == Key::Diagonals {
                    fields.diags.get_or_insert_default()
                } else {
                    &mut fields.blocked
                };
                let base = (key == Key::Blocks).then_some(Base::One);
                let own = 1 + rows[1..]
                    .iter()
                    .take_while(|row| {
                        row.gap < Gap::Line || row.gap <= first.gap && squares::continues(row.text)
                    })
                    .count();
                for row in &rows[..own] {
                    squares::each(source, row.text, |at, place, _| {
                        list.push(at, based(place, base))
                    })?;
                }
                return match rows.get(own).filter(|next| squares::continues(next.text)) {
                    Some(next) => {
                        Err(source.about(next.text, "may be queens or blocked squares; label it"))
                    }
                    None => Ok(own),
                };
            }
        }
        Ok(1)
    }

    /// Takes `8`, `8 8` or `8x8`.
    fn size(&mut self, text: &str) -> Result<()> {
        let size = match sides(text) {
            Some([rows, columns]) if rows == columns => rows,
            _ => return Err(self.source.about(text, "is not the size of a square board")),
        };
        Puzzle::new(size).map_err(|error| self.source.locate(self.source.at(text), error))?;
        match self.draft.fields.size.replace(size).filter(|&earlier| earlier != size) {
            Some(earlier) => {
                Err(self.source.about(text, format!("is a size, and an earlier one is {earlier}")))
            }
            None => Ok(()),
        }
    }

    fn boards(&mut self, role: Role, base: Option<Base>, rows: &[Row<'a>]) -> Result<()> {
        let fields = &self.draft.fields;
        let awaits_regions = fields.rules == Some(Rules::Regions) && fields.regions.is_none();
        if role == Role::Board
            && awaits_regions
            && !rows.iter().any(|row| puzz_link::starts(row.text))
        {
            let is_folded =
                rows.first().is_some_and(holds_strings) && !rows.get(1).is_some_and(holds_strings);
            let rows = &unfolded(rows, |at, _| at == 0 && is_folded)?;
            if let Some((above, regions, has_rows_down, below)) = regions::find(self.source, rows)?
            {
                self.rows(role, base, above)?;
                self.begin_field(rows[above.len()].text)?;
                (self.draft.fields.regions, self.draft.fields.has_rows_down) =
                    (Some(regions), has_rows_down);
                return self.boards(role, base, below);
            }
        }
        if rows.iter().any(holds_rows) {
            return self.rows(role, base, &unfolded(rows, |_, row| holds_rows(row))?);
        }
        self.rows(role, base, rows)
    }

    fn rows(&mut self, role: Role, base: Option<Base>, mut rows: &[Row<'a>]) -> Result<()> {
        let (source, mut gap) = (self.source, Some(Gap::Label));
        while let Some(row) = rows.first() {
            source.tick(16)?;
            let (at, text, size) = (source.at(row.text), row.text, self.draft.size());
            let is_first = role == Role::Board && !self.draft.has_board();
            let taken = if puzz_link::starts(text) {
                self.link(text).map(|()| 1)?
            } else if fen::starts(text) {
                self.put(role, at, Queens::Drawn(fen::read(source, text)?, "FEN")).map(|()| 1)?
            } else if is_first && !row.is_bracketed && self.is_size(rows)? {
                self.begin_field(text)?;
                self.size(core(text)).map(|()| 1)?
            } else if grid::starts(rows) {
                grid::read(source, rows, size, |at, drawn| {
                    self.put(role, at, Queens::Drawn(drawn, "a grid"))
                })?
            } else if is_rule(row) {
                rows.iter().take_while(|row| is_rule(row)).count()
            } else if text.is_empty() && role == Role::Fixed {
                1
            } else if self.is_squares(role, rows) {
                self.squares(role, base, rows, gap.unwrap_or(row.gap))?
            } else if is_first && !text.is_empty() && has_word(text) && regions::is_square(rows) {
                return Err(source.about(text, "starts what may be a grid of regions").advise(
                    "pass {}",
                    "rules",
                    &["regions"],
                ));
            } else if has_word(text) && words(text).take(2).any(|word| lists::entry(word).is_none())
            {
                self.title(text).map(|()| 1)?
            } else {
                let (list, taken) = lists::read(source, rows)?;
                if is_first
                    && size.is_none()
                    && let Some(other) = lists::other_reading(&list, rows, taken)
                {
                    return Err(source.about(text, format!("may be a list of columns, or {other}")));
                }
                self.put(role, at, Queens::Columns(list)).map(|()| taken)?
            };
            gap = Some(Gap::Label).filter(|_| self.label.is_some() || is_rule(row));
            rows = &rows[taken..];
        }
        Ok(())
    }

    /// Whether the first row is a size. A lone 0 or 1 is the solution for N = 1.
    fn is_size(&self, rows: &[Row<'_>]) -> Result<bool> {
        let text = core(rows[0].text);
        let Some([size, other]) = sides(text).filter(|_| text.len() < 24 || number(text).is_some())
        else {
            return Ok(false);
        };
        let width = words(text).count();
        let is_alone = !rows.get(1).is_some_and(|next| has_width(next, width));
        let digits: Vec<u32> = text.chars().filter_map(|digit| digit.to_digit(10)).collect();
        if width == 1
            && digits.len() > 3
            && digits.len() == text.len()
            && rows.len() == 1
            && lists::is_permutation(&digits)
        {
            let problem =
                "may be a size or a list of columns; write n = 8, or put spaces between columns";
            return Err(self.source.about(text, problem));
        }
        Ok(match width {
            _ if text.contains(['x', 'X']) => {
                size > 1 && other > 1 || text.len() > 2 && !text.starts_with('0')
            }
            1 if size < 2 => self.draft.fields.form_base.is_some(),
            1 => {
                is_alone && !text.starts_with('0') && !grid::starts(rows)
                    || is_alone && rows[0].text.contains([',', ';'])
            }
            _ => is_alone && size == other && size > 2 && self.draft.size().is_none(),
        })
    }

    fn is_squares(&self, role: Role, rows: &[Row<'_>]) -> bool {
        let text = rows[0].text;
        let is_alone = role != Role::Fixed
            && rows.len() == 1
            && self.draft.size().is_none()
            && !self.draft.has_board();
        let is_list =
            is_alone && has_width(&rows[0], 2) && words(text).all(|word| number(word) < Some(3));
        let is_word = self.is_top
            && has_word(text)
            && !rows.get(1).is_some_and(|next| squares::continues(next.text));
        squares::starts(text)
            || pair_header(text).is_some()
            || squares::continues(text) && !is_list && !is_word
    }

    /// Reads the squares at the start of `rows`, and returns how many rows they have.
    fn squares(
        &mut self,
        role: Role,
        base: Option<Base>,
        rows: &[Row<'a>],
        gap: Gap,
    ) -> Result<usize> {
        let (source, header) = (self.source, pair_header(rows[0].text));
        let skipped = usize::from(header.is_some());
        let end = skipped
            + rows[skipped..]
                .iter()
                .take_while(|row| squares::continues(row.text) || is_rule(row) && skipped > 0)
                .count();
        if let Some(next) = rows.get(end).filter(|next| skipped > 0 && !has_word(next.text)) {
            return Err(source.about(next.text, "is not a row and a column"));
        }
        let (was_top, mut gap) = (std::mem::take(&mut self.is_top), Some(gap));
        let mut label = self.label.take().filter(|_| role == Role::Board || !was_top);
        for row in rows[skipped..end].iter().filter(|row| !is_rule(row)) {
            let (at, mut gap) = (source.at(row.text), gap.take().unwrap_or(row.gap));
            squares::each(source, row.text, |place_at, mut place, is_blocked| {
                if let (Place::Pair(pair, _), Some(true)) = (&mut place, header) {
                    pair.reverse();
                }
                if is_blocked {
                    return self
                        .begin_field(row.text)
                        .and(self.draft.fields.blocked.push(place_at, place));
                }
                let new =
                    Part { at, queens: Queens::Places(Places::default()), label: label.take() };
                self.draft
                    .places(role, std::mem::take(&mut gap), new, &mut self.boards)?
                    .push(place_at, based(place, base))
            })?;
        }
        Ok(end.max(1))
    }

    fn put(&mut self, role: Role, at: usize, queens: Queens) -> Result<()> {
        // A title cannot change what a grid or a list of columns means, and `check` fails a gap.
        let is_harmless = std::mem::take(&mut self.is_top) || self.source.reader.is_for_check;
        let label = self.label.take().filter(|_| !is_harmless);
        self.draft.put(role, Part { at, queens, label }, &mut self.boards)
    }

    fn link(&mut self, text: &str) -> Result<()> {
        let at = self.source.at(text);
        let regions = puzz_link::read(text).map_err(|error| self.source.locate(at, error))?;
        self.begin_field(text)?;
        self.draft.set_rules(at, "regions")?;
        match self.draft.fields.regions.replace(regions) {
            Some(_) => {
                Err(self.source.error(at, "a second board starts here; give each its own file"))
            }
            None => Ok(()),
        }
    }
}

fn based(place: Place, base: Option<Base>) -> Place {
    match place {
        Place::Pair(pair, _) => Place::Pair(pair, base),
        name => name,
    }
}

fn sides(text: &str) -> Option<[u32; 2]> {
    let (rows, columns) =
        text.split_once(['x', 'X']).or(text.split_once(' ')).unwrap_or((text, text));
    Some([number(rows.trim())?, number(columns.trim())?])
}

/// Whether the column comes first, if the row is the header of a table of pairs.
fn pair_header(row: &str) -> Option<bool> {
    let names: Vec<String> = words(row).take(3).map(str::to_ascii_lowercase).collect();
    match &names[..] {
        [row, column] if row == "row" && column.starts_with("col") => Some(false),
        [column, row] if row == "row" && column.starts_with("col") => Some(true),
        _ => None,
    }
}

/// Whether a row is a list of strings, each with as many cells as the list has strings.
fn holds_strings(row: &Row<'_>) -> bool {
    let mut strings = filled(row.text);
    let first = strings.next().filter(|_| row.is_bracketed).filter(|first| sign(first).is_none());
    first.is_some_and(|first| {
        (row.text.starts_with(['"', '\'']) || number(first).is_none())
            && strings.take(filled(first).count()).count() + 1 == filled(first).count()
    })
}

fn holds_rows(row: &Row<'_>) -> bool {
    row.is_bracketed && holds_strings(row) && filled(row.text).next().is_some_and(grid::is_signs)
}

/// The rows, with each string of those that are `folded` as a row of its own.
fn unfolded<'a>(
    rows: &[Row<'a>],
    folded: impl Fn(usize, &Row<'_>) -> bool,
) -> Result<Vec<Row<'a>>> {
    let mut all = Vec::new();
    for (at, row) in rows.iter().enumerate() {
        let texts: Vec<&str> =
            if folded(at, row) { filled(row.text).collect() } else { vec![row.text] };
        let gaps = [row.gap].into_iter().chain(std::iter::repeat(Gap::Inline));
        texts
            .into_iter()
            .zip(gaps)
            .try_for_each(|(text, gap)| memory::push(&mut all, Row { text, gap, ..*row }))?;
    }
    Ok(all)
}
