//! C's enums, each member with its number and its meaning in Rust.

pub(crate) trait Numbered {
    type Meaning: Copy + PartialEq + 'static;
    const NAME: &str;
    const MEMBERS: &[(i32, Self::Meaning)];

    fn meaning(number: i32) -> Option<Self::Meaning> {
        Self::MEMBERS.iter().find(|member| member.0 == number).map(|member| member.1)
    }

    /// This is -1 for a meaning that has no number in C yet.
    fn number(meaning: Self::Meaning) -> i32 {
        Self::MEMBERS.iter().find(|member| member.1 == meaning).map_or(-1, |member| member.0)
    }
}

macro_rules! numbered {
    ($($(#[$comment:meta])* $name:ident: $type:ty {
        $($(#[$about:meta])* $member:ident = $number:literal => $meaning:expr,)+
    })+) => {$(
        $(#[$comment])*
        #[repr(C)]
        #[derive(Clone, Copy)]
        #[allow(dead_code, reason = "the members are for the header")]
        pub enum $name {
            $($(#[$about])* $member = $number,)+
        }

        impl $crate::numbered::Numbered for $name {
            type Meaning = $type;
            const NAME: &str = stringify!($name);
            const MEMBERS: &[(i32, $type)] = &[$(($number, $meaning)),+];
        }
    )+};
}
pub(crate) use numbered;
