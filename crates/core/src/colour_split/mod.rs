//! Counting without visiting solutions.

mod scheme;
