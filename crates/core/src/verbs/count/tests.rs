//! What needs a vector path to be chosen, which the public API does not offer.

use super::Count;
use crate::published::published;
use crate::runtime::vector::VectorPath;

#[test]
fn every_vector_path_gives_the_published_counts() {
    for (path, size) in
        VectorPath::available().into_iter().flat_map(|p| (1..=16).map(move |n| (p, n)))
    {
        for (name, unique) in [("all", false), ("unique", true)] {
            let mut count = Count::new(size).unique(unique);
            count.options.vector_path = Some(path);
            let counted = count.run().unwrap();
            assert_eq!(counted.total(), published(name, size), "{name}, N = {size}, {path:?}");
            assert!(size < 12 || counted.vector_path() == Some(path.name()));
        }
    }
}
