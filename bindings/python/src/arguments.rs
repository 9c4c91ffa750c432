//! Python's numbers, words and paths as Rust's, with errors that name the argument.

use std::ops::Not;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyFloat, PyInt, PyString};
use queenside::{Base, Format};

use crate::call::check_signals_at;
use crate::errors::OrRaise;
use crate::{display, guarded, memory};

/// A method's argument that may be left out.
pub type Maybe<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// A word that is refused is quoted in the error.
const LONGEST_WORD: usize = 1 << 15;

pub fn wrong_type(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(error) => error,
    }
}

/// Restates a `TypeError` in terms of the argument, and lets any other exception through.
fn restate(error: PyErr, value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyErr {
    if error.is_instance_of::<PyTypeError>(value.py()) {
        return wrong_type(value, name, expected);
    }
    error
}

/// Anything with `__index__`, saturated. Not a bool: `threads=True` would quietly mean one thread.
pub fn saturated(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyResult<i128> {
    if value.is_instance_of::<PyBool>() {
        return Err(wrong_type(value, name, expected));
    }
    integer(value, name, expected)
}

/// Anything with `__index__`, saturated.
pub fn integer(value: &Bound<'_, PyAny>, name: &str, expected: &str) -> PyResult<i128> {
    if !value.is_exact_instance_of::<PyInt>() {
        let exact = guarded::index(value).map_err(|error| restate(error, value, name, expected))?;
        return integer(&exact, name, expected);
    }
    match value.extract::<i64>() {
        Ok(small) => Ok(small.into()),
        Err(_) if value.lt(0)? => Ok(i128::MIN),
        Err(_) => Ok(value.extract().unwrap_or(i128::MAX)),
    }
}

pub fn not_negative(value: i128, name: &str) -> PyResult<u128> {
    u128::try_from(value).map_err(|_| PyValueError::new_err(format!("{name} must not be negative")))
}

/// Any unsigned type. It saturates, so that it is the core that names the limit.
pub fn natural<T>(value: &Bound<'_, PyAny>, name: &str) -> PyResult<T>
where
    T: TryFrom<u128> + Default + Not<Output = T>,
{
    let number = not_negative(saturated(value, name, "an integer")?, name)?;
    let largest = !T::default();
    Ok(T::try_from(number).unwrap_or(largest))
}

/// Saturates like [`natural`].
pub fn signed(value: &Bound<'_, PyAny>, name: &str) -> PyResult<i32> {
    Ok(saturated(value, name, "an integer")?.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
}

pub fn base(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Base> {
    signed(value, name)?.to_string().parse().or_raise()
}

/// The `base` of a method's output.
pub fn output_base(value: Maybe<'_, '_>) -> PyResult<Base> {
    value.map_or(Ok(Base::Zero), |value| base(value, "base"))
}

/// The `format` of a method's output. `None` and the empty string ask for the usual one.
pub fn format(value: Maybe<'_, '_>) -> PyResult<Option<Format>> {
    let name = value.map_or(Ok(String::new()), |value| word(value, "format"))?;
    (!name.is_empty()).then(|| name.parse()).transpose().or_raise()
}

pub fn seed(value: &Bound<'_, PyAny>, name: &str) -> PyResult<u64> {
    u64::try_from(saturated(value, name, "an integer")?)
        .map_err(|_| PyValueError::new_err(format!("{name} must be from 0 to 2**64 - 1")))
}

pub fn seconds(value: &Bound<'_, PyAny>, name: &str) -> PyResult<Duration> {
    let py = value.py();
    // Unlike `float`, this takes no strings.
    let to_float = guarded::import(py, "math", "ldexp")?;
    let seconds = match guarded::call(&to_float, (value, 0)) {
        Ok(seconds) => seconds.cast::<PyFloat>()?.value(),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => {
            let problem = format!("{name} is out of range; use math.inf for no limit");
            return Err(PyValueError::new_err(problem));
        }
        Err(error) => return Err(restate(error, value, name, "a number of seconds")),
    };
    if seconds.is_nan() || seconds < 0.0 {
        return Err(PyValueError::new_err(format!("{name} must be 0 or more, not {seconds}")));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn flag(value: &Bound<'_, PyAny>, name: &str) -> PyResult<bool> {
    value.extract().map_err(|error| restate(error, value, name, "True or False"))
}

/// A string of any length, which is not copied.
pub fn text<'a>(value: &'a Bound<'_, PyAny>, name: &str) -> PyResult<&'a str> {
    value.cast::<PyString>().map_err(|_| wrong_type(value, name, "a str"))?.to_str()
}

pub fn word(value: &Bound<'_, PyAny>, name: &str) -> PyResult<String> {
    let word = Some(text(value, name)?).filter(|word| word.len() <= LONGEST_WORD);
    word.map(str::to_owned).ok_or_else(|| PyValueError::new_err(format!("{name} is too long")))
}

pub fn sign(value: &Bound<'_, PyAny>, name: &str) -> PyResult<char> {
    let word = word(value, name)?;
    word.parse()
        .map_err(|_| PyValueError::new_err(format!("{name} must be one character, not {word:?}")))
}

/// One of the names of a method, a format or the like.
pub fn choice<T>(value: &Bound<'_, PyAny>, name: &str) -> PyResult<T>
where
    T: FromStr<Err = queenside::Error>,
{
    word(value, name)?.parse().or_raise()
}

pub fn path(value: &Bound<'_, PyAny>, name: &str) -> PyResult<PathBuf> {
    let path = guarded::call(&guarded::import(value.py(), "os", "fspath")?, (value,));
    path.and_then(|path| path.extract()).map_err(|error| restate(error, value, name, "a path"))
}

/// Converts each item of an iterable, which may be very long.
pub fn each<T>(
    iterable: &Bound<'_, PyAny>,
    name: &str,
    expected: &str,
    mut convert: impl FnMut(&Bound<'_, PyAny>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    if iterable.is_instance_of::<PyString>() {
        return Err(wrong_type(iterable, name, expected));
    }
    let mut converted = Vec::new();
    let items = guarded::items(iterable).map_err(|error| restate(error, iterable, name, expected));
    for item in items? {
        check_signals_at(iterable.py(), converted.len())?;
        memory::push(&mut converted, convert(&item?)?)?;
    }
    Ok(converted)
}

/// Two numbers that are not negative. `form` shows what they are, and `part` names either.
pub fn pair(value: &Bound<'_, PyAny>, name: &str, form: &str, part: &str) -> PyResult<(u32, u32)> {
    match each(value, name, form, |number| natural(number, part))?[..] {
        [first, second] => Ok((first, second)),
        ref others => {
            let found = display::list(others, u32::to_string);
            let found = found.trim_matches(['[', ']']);
            Err(PyValueError::new_err(format!("{name} must be {form}, not ({found})")))
        }
    }
}
