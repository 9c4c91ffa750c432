//! Counting an empty torus by the orbits of its triples of queens.
//!
//! Shifts, multiples of both coordinates, the square's eight symmetries and the turn by 45 degrees
//! all take solutions to solutions. They sort the peaceful triples into a few hundred orbits. Each
//! solution is counted under the first orbit of which it holds a triple, by a search through one
//! triple of that orbit. If it holds m triples of the orbit, it stands for |orbit| / m solutions.

use std::collections::BTreeMap;

use super::search::TorusSearch;
use super::shapes::{Shapes, Torus};
use crate::board::{IMAGES, Square};
use crate::runtime::vector::VectorPath;
use crate::runtime::{
    Cancel, Error, ErrorKind, Meter, Result, Watch, Workers, are_coprime, memory,
};

const ORIGIN: Square = Square::new(0, 0);

/// The orbit of a triple whose queens attack each other.
const NO_ORBIT: u16 = u16::MAX;

/// How many solutions were found, by their orbit and by how many of its triples they hold.
type Sightings = BTreeMap<(u16, u32), u64>;

struct Orbit {
    triple: [Square; 3],
    /// How many ordered triples it has that start on (0, 0).
    size: u64,
}

pub(crate) struct TripleOrbits {
    torus: Torus,
    path: VectorPath,
    /// The largest comes first, and takes most of the time.
    orbits: Vec<Orbit>,
    /// The orbit of the queens on squares 0, i and j is at i * N² + j.
    orbit_of: Vec<u16>,
    /// Each part is an orbit, and some first queens.
    parts: Vec<(u16, Vec<Square>)>,
}

impl TripleOrbits {
    /// The size is one that [`TorusSearch`] takes.
    pub fn new(size: u32, path: VectorPath, watch: &mut Watch) -> Result<Self> {
        let torus = Torus(size);
        let orbit_of = memory::filled(NO_ORBIT, (size as usize).pow(4))?;
        let mut all = Self { torus, path, orbits: Vec::new(), orbit_of, parts: Vec::new() };
        let peaceful = torus.squares().filter(move |&square| !torus.attacks(ORIGIN, square));
        for second in peaceful.clone() {
            watch.tick(size.pow(2) as usize)?;
            for third in peaceful.clone().filter(|&third| !torus.attacks(second, third)) {
                let triple = [ORIGIN, second, third];
                if all.orbit_of[all.index(triple)] == NO_ORBIT {
                    let size = all.mark(triple, 0, watch)?;
                    all.orbits.push(Orbit { triple, size });
                }
            }
        }
        all.orbits.sort_by_key(|orbit| std::cmp::Reverse(orbit.size));
        for orbit in 0..all.orbits.len() as u16 {
            all.mark(all.orbits[orbit as usize].triple, orbit, watch)?;
        }
        for orbit in 0..all.orbits.len() as u16 {
            // The later orbits have ever smaller searches, and each part must make their shapes again.
            let cuts = (size as usize / 7)
                .min(3)
                .saturating_sub((orbit as usize * 4).max(1).ilog2() as usize / 2);
            let triple = all.orbits[orbit as usize].triple;
            let openings = match cuts {
                0 => vec![triple.to_vec()],
                _ => all.search(orbit, &triple, watch)?.openings(cuts, watch)?,
            };
            all.parts.extend(openings.into_iter().map(|queens| (orbit, queens)));
        }
        Ok(all)
    }

    /// The solutions, and how many threads worked.
    pub fn count(&self, (workers, progress): (Workers, &mut Meter)) -> Result<(u128, usize)> {
        let work = |part, cancel: &Cancel| self.tally(part, &mut Watch::start(cancel)?);
        let mut tally = Sightings::new();
        let threads = workers.run_scattered(self.parts.len(), work, progress, |_, part| {
            part.iter().for_each(|(&key, found)| *tally.entry(key).or_default() += found);
        })?;
        let size = self.torus.0;
        let problem =
            format!("the count for the torus of N = {size} failed its check, and is withheld");
        Ok((self.total(&tally).ok_or_else(|| Error::new(ErrorKind::Internal, problem))?, threads))
    }

    fn tally(&self, part: usize, watch: &mut Watch) -> Result<Sightings> {
        let (orbit, given) = &self.parts[part];
        let (mut search, mut tally) = (self.search(*orbit, given, watch)?, Sightings::new());
        while let Some(queens) = search.next(watch)? {
            *tally.entry((*orbit, self.triples_in(*orbit, queens))).or_default() += 1;
        }
        Ok(tally)
    }

    /// The number of solutions, given the tallies of all the parts. Every share of it must be a whole
    /// number, so `None` shows a miscount.
    pub fn total(&self, tally: &Sightings) -> Option<u128> {
        let share = |(&(orbit, triples), &found): (&(u16, u32), &u64)| {
            let ordered =
                u128::from(self.orbits[orbit as usize].size) * u128::from(self.torus.0.pow(2));
            let (sightings, times) = (ordered * u128::from(found), 6 * u128::from(triples));
            sightings.is_multiple_of(times).then(|| sightings / times)
        };
        tally.iter().map(share).sum()
    }

    /// The search for the solutions that hold no triple of an orbit before this one.
    fn search(&self, orbit: u16, given: &[Square], watch: &mut Watch) -> Result<TorusSearch> {
        let (torus, area) = (self.torus, self.torus.0.pow(2) as usize);
        let mut shapes = Shapes::new(torus, orbit > 0)?;
        for (second, orbits) in self.orbit_of.chunks(area).enumerate().filter(|_| orbit > 0) {
            watch.tick(area)?;
            let closed = torus.squares().zip(orbits).filter(|&(_, &other)| other < orbit);
            closed.for_each(|(third, _)| shapes.insert(second, third));
        }
        Ok(TorusSearch::over(torus, torus.squares(), shapes, given, self.path))
    }

    fn triples_in(&self, orbit: u16, queens: &[Square]) -> u32 {
        let mut triples = 0;
        for (i, &first) in queens.iter().enumerate() {
            for (j, &second) in queens[..i].iter().enumerate() {
                let is_in =
                    |&&third: &&Square| self.orbit_of[self.index([first, second, third])] == orbit;
                triples += queens[..j].iter().filter(is_in).count() as u32;
            }
        }
        triples
    }

    #[inline]
    fn index(&self, [first, second, third]: [Square; 3]) -> usize {
        let torus = self.torus;
        torus.seen_from(first, second) * torus.0.pow(2) as usize + torus.seen_from(first, third)
    }

    /// Gives a number to every image of a triple, and returns how many had none before.
    fn mark(&mut self, triple: [Square; 3], number: u16, watch: &mut Watch) -> Result<u64> {
        let (size, mut marked) = (self.torus.0, 0);
        for factor in (1..size).filter(|&factor| are_coprime(factor as usize, size as usize)) {
            watch.tick(100)?;
            let times =
                |row: u32, column: u32| Square::new(row * factor % size, column * factor % size);
            let straight = triple.map(|at| times(at.row, at.column));
            let slanted = triple.map(|at| times(at.row + at.column, at.row + size - at.column));
            for image in 0..IMAGES {
                for [a, b, c] in [straight, slanted].map(|all| all.map(|at| at.image(image, size)))
                {
                    for order in [[a, b, c], [a, c, b], [b, a, c], [b, c, a], [c, a, b], [c, b, a]]
                    {
                        let index = self.index(order);
                        marked += u64::from(
                            std::mem::replace(&mut self.orbit_of[index], number) == NO_ORBIT,
                        );
                    }
                }
            }
        }
        Ok(marked)
    }
}
