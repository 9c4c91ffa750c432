//! The board that is being read. Its size, rules and squares may come in any order.

use super::lists::Columns;
use super::signs::Drawn;
use super::source::Source;
use super::squares::{Place, Places};
use super::statements::Gap;
use crate::board::{Base, Diagonal, Puzzle, Rules};
use crate::formats::{algebraic, object};
use crate::runtime::{Error, Result, memory};

/// Takes each board, and its place.
pub(super) type Visit<'a> = &'a mut dyn FnMut(&Source<'_>, usize, Puzzle) -> Result<()>;

/// What some queens are to the puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Answer,
    Board,
    Fixed,
}

pub(super) enum Queens {
    Drawn(Drawn, &'static str),
    Columns(Columns),
    Places(Places),
}

pub(super) struct Part<'a> {
    pub at: usize,
    pub queens: Queens,
    /// Words that are not understood, and so may only stand before a finished board.
    pub label: Option<&'a str>,
}

impl Queens {
    fn form(&self) -> &'static str {
        match self {
            Self::Drawn(_, form) => form,
            Self::Columns(_) => "a list of columns",
            Self::Places(_) => "a list of squares",
        }
    }

    fn size(&self) -> Option<u32> {
        match self {
            Self::Drawn(drawn, _) => Some(drawn.size),
            Self::Columns(list) => Some(list.entries.len() as u32),
            Self::Places(_) => None,
        }
    }

    fn is_finished(&self, size: Option<u32>) -> bool {
        match self {
            Self::Drawn(drawn, _) => drawn.queens.len() >= drawn.size as usize,
            Self::Columns(list) => !list.is_open,
            Self::Places(places) => places.fill(size),
        }
    }
}

/// What holds for all the boards of a text.
#[derive(Default)]
pub(super) struct Fields {
    pub size: Option<u32>,
    pub rules: Option<Rules>,
    pub base: Option<Base>,
    /// The base that JSON and Python's `repr` fix.
    pub form_base: Option<Base>,
    pub regions: Option<Puzzle>,
    pub has_rows_down: bool,
    pub blocked: Places,
    pub diags: Option<Places>,
    pub diag_count: Option<u32>,
    pub excluded: Vec<Diagonal>,
}

/// Hands over the boards of a text, which all have the form and the size of the first.
pub(super) struct Boards<'v> {
    visit: Visit<'v>,
    first: Option<(&'static str, u32)>,
    pub count: usize,
}

impl<'v> Boards<'v> {
    pub fn new(visit: Visit<'v>) -> Self {
        Self { visit, first: None, count: 0 }
    }

    pub fn take(&mut self, draft: &Draft<'_>, at: usize) -> Result<()> {
        let (at, puzzle) = draft.puzzle(at)?;
        let (form, size) = (puzzle.notation.form.unwrap_or_default(), puzzle.size());
        let (first_form, first_size) = *self.first.get_or_insert((form, size));
        if (first_form, first_size) != (form, size) {
            let first = format!("the first is {first_form} for N = {first_size}");
            let problem = format!("a second board starts here, {form} for N = {size}, but {first}");
            return Err(draft.source.error(at, problem));
        }
        self.count += 1;
        (self.visit)(draft.source, at, puzzle)
    }
}

pub(super) struct Draft<'a> {
    source: &'a Source<'a>,
    pub fields: Fields,
    /// One for each [`Role`].
    pub parts: [Option<Part<'a>>; 3],
}

impl<'a> Draft<'a> {
    pub fn new(source: &'a Source<'a>) -> Self {
        let fields = Fields { rules: source.reader.rules, ..Fields::default() };
        Self { source, fields, parts: Default::default() }
    }

    pub fn has_board(&self) -> bool {
        self.parts.iter().any(Option::is_some)
    }

    pub fn size(&self) -> Option<u32> {
        self.fields.size.or(self.fields.regions.as_ref().map(Puzzle::size))
    }

    pub fn set_rules(&mut self, at: usize, name: &str) -> Result<()> {
        let rules =
            name.to_ascii_lowercase().parse().map_err(|error| self.source.error(at, error))?;
        let Some(other) = self.fields.rules.replace(rules).filter(|&other| other != rules) else {
            return Ok(());
        };
        let problem = format!("the rules here are {rules}, but they were already set to {other}");
        Err(self.source.error(at, problem))
    }

    /// Takes queens. They begin the next board if the last has some like them already.
    pub fn put(&mut self, role: Role, part: Part<'a>, boards: &mut Boards<'_>) -> Result<()> {
        let size = self.size();
        let is_rival = |other: &Part<'_>| {
            other.queens.form() == part.queens.form() && other.queens.is_finished(size)
        };
        let is_rival = self.source.reader.is_for_check && self.parts.iter().flatten().any(is_rival);
        if is_rival || self.parts[role as usize].is_some() {
            boards.take(self, part.at)?;
            // Givens hold for the next board too.
            for (slot, other) in self.parts.iter_mut().enumerate() {
                other.take_if(|other| slot == role as usize || other.queens.is_finished(size));
            }
        }
        self.parts[role as usize] = Some(part);
        Ok(())
    }

    /// The list that squares after a `gap` belong to. A gap wider than any in a full list ends it.
    pub fn places(
        &mut self,
        role: Role,
        gap: Gap,
        new: Part<'a>,
        boards: &mut Boards<'_>,
    ) -> Result<&mut Places> {
        let size = self.size();
        match &mut self.parts[role as usize] {
            Some(Part { queens: Queens::Places(places), label, .. })
                if gap <= places.widest
                    || places.all.len() < 2
                    || !(places.fill(size) && places.all.len() > 3
                        || gap == Gap::Label && role != Role::Fixed) =>
            {
                (places.widest, *label) = (places.widest.max(gap), label.or(new.label));
            }
            _ => self.put(role, new, boards)?,
        }
        match &mut self.parts[role as usize] {
            Some(Part { queens: Queens::Places(places), .. }) => Ok(places),
            _ => unreachable!("a new part is a list of squares"),
        }
    }

    /// The board and its place, which is `at` if it has no queens.
    pub fn puzzle(&self, at: usize) -> Result<(usize, Puzzle)> {
        let (source, fields) = (self.source, &self.fields);
        let skipped = usize::from(!source.reader.is_for_check);
        let parts = || self.parts[skipped..].iter().flatten();
        let at = parts().next().map_or(at, |part| part.at);
        let located = |error| source.locate(at, error);
        let shown = || {
            parts().find_map(|part| match &part.queens {
                Queens::Places(places) if places.fill(None) => Some(places.all.len() as u32),
                _ => None,
            })
        };
        let known = self.size().or(parts().find_map(|part| part.queens.size()));
        let Some(size) = known.or_else(shown) else {
            return Err(source.error(
                at,
                match &self.parts[Role::Answer as usize] {
                    Some(_) if skipped > 0 => {
                        "here is an answer but no puzzle; label fixed queens queens:"
                    }
                    _ => "the board's size is missing; give it as in n = 8",
                },
            ));
        };
        let sizes = parts().filter_map(|part| Some((part.at, part.queens.size()?)));
        let regions = fields.regions.as_ref().map(|regions| (at, regions.size()));
        if let Some((at, other)) = sizes.chain(regions).find(|&(_, other)| other != size) {
            return Err(source.error(at, format!("this board has size {other}, but N is {size}")));
        }
        let empty = fields.regions.clone().map_or_else(|| Puzzle::new(size), Ok);
        let empty = empty.and_then(|empty| empty.with_rules(fields.rules.unwrap_or_default()));
        let mut puzzle = self.with_queens(empty.map_err(located)?, parts())?;
        if known.is_none() && skipped > 0 && !puzzle.queens().iter().map(|at| at.row).eq(0..size) {
            return Err(source.error(at, "the board's size is missing; give it as in n = 8"));
        }
        puzzle = puzzle.with_excluded(self.diagonals(at, size)?).map_err(located)?;
        puzzle.notation.form = Some(parts().next().map_or("a size", |part| part.queens.form()));
        Ok((at, puzzle))
    }

    fn with_queens<'p>(
        &self,
        mut puzzle: Puzzle,
        parts: impl Iterator<Item = &'p Part<'a>> + Clone,
    ) -> Result<Puzzle>
    where
        'a: 'p,
    {
        let (source, fields, size) = (self.source, &self.fields, puzzle.size());
        let lists = parts.clone().filter_map(|part| match &part.queens {
            Queens::Places(places) => Some(places),
            _ => None,
        });
        let lists = lists.chain([&fields.blocked]);
        let shown =
            |base, is_proof: &dyn Fn(&Places) -> bool| lists.clone().any(is_proof).then_some(base);
        let base = (fields.form_base)
            .or(shown(Base::Zero, &|places| places.has_zero))
            .or(shown(Base::One, &|places| places.largest == size))
            .or(source.reader.base);
        puzzle.notation.has_rows_down |= fields.has_rows_down;
        for part in parts {
            if let Some(label) = part.label.filter(|_| !part.queens.is_finished(Some(size))) {
                let problem = "is no key, and what follows is no finished board; \
                    label squares queens: or blocked:, and start a remark with %";
                return Err(source.about(label, problem));
            }
            puzzle = match &part.queens {
                Queens::Drawn(drawn, _) => {
                    puzzle.notation.has_rows_down |= drawn.has_rows_down;
                    puzzle = puzzle.with_blocked(drawn.blocked.iter().copied())?;
                    puzzle.with_queens(drawn.queens.iter().copied())?
                }
                Queens::Columns(list) => {
                    let base = fields.base.or(fields.form_base).or(source.reader.base);
                    puzzle.with_queens(list.queens(source, part.at, base)?)?
                }
                Queens::Places(places) => {
                    // N pairs show their own base, or else repeat a row and fail in either.
                    let is_full = places.fill(Some(size));
                    let own = (is_full && !places.has_zero && places.largest == size)
                        .then_some(Base::One);
                    let bases = [fields.base.or(own), base.or(is_full.then_some(Base::Zero))];
                    let mut squares = places.squares(source, size, bases)?;
                    squares.sort_unstable();
                    let twice = squares
                        .windows(2)
                        .find(|two| two[0] == two[1] && source.reader.is_for_check);
                    puzzle.repeated = puzzle.repeated.or(twice.map(|two| two[0]));
                    puzzle.with_queens(squares)?
                }
            };
        }
        let name = |(at, place): &(u32, Place)| match place {
            Place::Name(name) => Some((*at as usize, algebraic::name(*name))),
            Place::Pair(..) => None,
        };
        if let Some((at, name)) = lists.flat_map(|list| &list.all).find_map(name) {
            puzzle.allow_names(&name).map_err(|error| source.error(at, error))?;
        }
        puzzle.with_blocked(fields.blocked.squares(source, size, [fields.base, base])?)
    }

    /// The diagonals that the caller wants of those listed.
    fn diagonals(&self, at: usize, size: u32) -> Result<Vec<Diagonal>> {
        let (source, fields) = (self.source, &self.fields);
        let listed = fields.diags.as_ref().map_or(&[][..], |diags| &diags.all);
        let (at, count) = (listed.first().map_or(at, |first| first.0 as usize), listed.len());
        let wanted = source.reader.diagonals.unwrap_or(count);
        let refusal = |problem, advice| {
            source.locate(at, Error::invalid(problem).advise(advice, "diagonals", &[]))
        };
        if let Some(stated) = fields.diag_count.filter(|&stated| stated as usize != count) {
            return Err(source.error(at, format!("numdiags is {stated}, but diags lists {count}")));
        } else if fields.diags.is_none() && source.reader.diagonals.is_some() {
            return Err(refusal("there is no list named diags".into(), "leave out {}"));
        } else if wanted > count {
            let problem = format!("{wanted} diagonals are wanted, and this lists only {count}");
            return Err(refusal(problem, "lower {}"));
        }
        let mut diagonals =
            memory::collect(fields.excluded.len(), fields.excluded.iter().copied())?;
        for &(at, place) in &listed[..wanted] {
            let Place::Pair(pair, _) = place else {
                return Err(source.error(at as usize, "a diagonal is a pair of numbers"));
            };
            let refusal = |problem| source.error(at as usize, format!("{pair:?} {problem}"));
            memory::push(&mut diagonals, object::diagonal(pair.into(), size).map_err(refusal)?)?;
        }
        Ok(diagonals)
    }
}
