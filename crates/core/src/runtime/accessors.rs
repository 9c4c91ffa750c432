//! Methods that only read or set a field.

/// Writes a public method for each field, which lends it if its type here is a reference, and
/// otherwise copies it.
macro_rules! getters {
    () => {};
    ($(#[$doc:meta])+ $field:ident: &$type:ty, $($rest:tt)*) => {
        $(#[$doc])+
        pub fn $field(&self) -> &$type {
            &self.$field
        }
        $crate::runtime::getters!($($rest)*);
    };
    ($(#[$doc:meta])+ $field:ident: $type:ty, $($rest:tt)*) => {
        $(#[$doc])+
        pub fn $field(&self) -> $type {
            self.$field
        }
        $crate::runtime::getters!($($rest)*);
    };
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
