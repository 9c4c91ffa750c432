//! The published counts. The core's unit tests include this file too.

/// The term for `size`, from 0 to 21, of `all`, `unique`, `half-turn`, `quarter-turn` or `toroidal`.
pub fn published(name: &str, size: u32) -> u128 {
    // The board without rows has one solution, where most sequences start at N = 1.
    if size == 0 {
        return 1;
    }
    let table = include_str!("../data/published_counts.txt");
    let line = table.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
    line.split(' ').nth(1 + size as usize).unwrap().parse().unwrap()
}
