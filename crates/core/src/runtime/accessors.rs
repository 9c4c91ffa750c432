//! Methods that only read or set a field.

/// Writes a public method that gives a copy of each field.
macro_rules! getters {
    ($($(#[$doc:meta])+ $field:ident: $type:ty,)+) => {$(
        $(#[$doc])+
        pub fn $field(&self) -> $type {
            self.$field
        }
    )+};
}
pub(crate) use getters;

/// Writes a builder's method for each option. It sets the field of its name, which may be an `Option`
/// of its type, and may lie within the field that follows an arrow.
macro_rules! setters {
    ($($(#[$doc:meta])+ $field:ident: $type:ty $(=> $holder:ident)?,)+) => {$(
        $(#[$doc])+
        pub fn $field(mut self, $field: $type) -> Self {
            self$(.$holder)?.$field = $field.into();
            self
        }
    )+};
}
pub(crate) use setters;
