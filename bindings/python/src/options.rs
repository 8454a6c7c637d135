//! Keyword arguments, and the errors that bad values of any kind get.

use std::fmt::Display;
use std::time::Duration;

use bitsweep::{Aim, Limits, Neighbors, text};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// Seconds beyond which a time limit is none, so that no clock overflows.
const FOREVER: f64 = 1e9;

pub fn bad(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The error for a `value` that is not what `place` takes.
pub fn unexpected(place: impl Display, value: &Bound<'_, PyAny>, expected: &str) -> PyErr {
    // `reprlib` keeps a huge value from making a huge message.
    let reprlib = value.py().import("reprlib");
    match reprlib.and_then(|reprlib| reprlib.call_method1("repr", (value,))) {
        Ok(shown) => bad(format_args!("{place} is {shown}, expected {expected}")),
        Err(error) => error,
    }
}

/// The aim of the game that `game` names, or `None` for a flood.
pub fn aim_of(game: &Bound<'_, PyAny>) -> PyResult<Option<Aim>> {
    match game.extract::<String>().as_deref() {
        Ok("flood") => Ok(None),
        Ok("escape") => Ok(Some(Aim::Escape)),
        Ok("gather") => Ok(Some(Aim::Gather)),
        _ => Err(unexpected("game", game, "'flood', 'escape' or 'gather'")),
    }
}

/// The aim of the maze game that `game` names.
pub fn maze_aim_of(game: &Bound<'_, PyAny>) -> PyResult<Aim> {
    (aim_of(game).ok().flatten()).ok_or_else(|| unexpected("game", game, "'escape' or 'gather'"))
}

/// The keyword arguments of a call. One that is `None` counts as not given.
pub struct Options<'py> {
    /// A call has few, so a list is quicker to search than the dictionary.
    given: Vec<(String, Bound<'py, PyAny>)>,
    /// The names that were asked for.
    known: Vec<&'static str>,
}

impl<'py> Options<'py> {
    pub fn new(given: Option<Bound<'py, PyDict>>) -> Self {
        let named = |(name, value): (Bound<'py, PyAny>, _)| (name.to_string(), value);
        let given = given.into_iter().flatten().map(named).collect();
        let known = Vec::with_capacity(16);
        Self { given, known }
    }

    fn any(&mut self, name: &'static str) -> Option<Bound<'py, PyAny>> {
        self.known.push(name);
        let (_, value) = self.given.iter().find(|(given, _)| given == name)?;
        (!value.is_none()).then(|| value.clone())
    }

    /// The option `name`, which is not as `expected` if `convert` gives nothing.
    pub fn convert<T>(
        &mut self,
        name: &'static str,
        expected: &str,
        convert: impl FnOnce(&Bound<'py, PyAny>) -> Option<T>,
    ) -> PyResult<Option<T>> {
        let convert = |value| convert(&value).ok_or_else(|| unexpected(name, &value, expected));
        self.any(name).map(convert).transpose()
    }

    pub fn whole<T: TryFrom<u64>>(&mut self, name: &'static str) -> PyResult<Option<T>> {
        self.convert(name, "a whole number from 0 to 2**64 - 1", |value| {
            value.extract::<u64>().ok()?.try_into().ok()
        })
    }

    pub fn flag(&mut self, name: &'static str) -> PyResult<bool> {
        let flag = self.convert(name, "True or False", |value| value.extract().ok())?;
        Ok(flag.unwrap_or(false))
    }

    pub fn neighbors(&mut self) -> PyResult<Option<Neighbors>> {
        self.convert("neighbors", "4, 8 or 'hex'", |value| {
            match &*value.str().ok()?.to_cow().ok()? {
                "4" => Some(Neighbors::Four),
                "8" => Some(Neighbors::Eight),
                "hex" => Some(Neighbors::Hex),
                _ => None,
            }
        })
    }

    pub fn format(&mut self) -> PyResult<Option<text::Format>> {
        let name = self.convert("format", "the name of a form", |value| {
            value.extract::<String>().ok()
        })?;
        name.map(|name| name.parse().map_err(bad)).transpose()
    }

    /// `time_limit` and `node_limit`, with `default_seconds` if neither is given.
    pub fn limits(&mut self, default_seconds: Option<f64>) -> PyResult<Limits> {
        let seconds = self.convert("time_limit", "0 or more seconds", |value| {
            value
                .extract::<f64>()
                .ok()
                .filter(|seconds| *seconds >= 0.0)
        })?;
        let nodes = self.whole("node_limit")?;
        let limits = match seconds.or(default_seconds.filter(|_| nodes.is_none())) {
            Some(seconds @ ..FOREVER) => Limits::time(Duration::from_secs_f64(seconds)),
            _ => Limits::NONE,
        };
        Ok(nodes.map_or(limits, |nodes| limits.and_nodes(nodes)))
    }

    pub fn threads(&mut self) -> PyResult<Option<usize>> {
        self.convert("threads", "1 to 1024", |threads| {
            (threads.extract().ok()).filter(|threads| (1..=1024).contains(threads))
        })
    }

    /// Refuses any name that nobody asked for, as Python refuses an unknown keyword.
    pub fn finish(self) -> PyResult<()> {
        for (name, _) in self.given {
            if !self.known.contains(&&*name) {
                let (name, known) = (name.escape_debug(), self.known.join(", "));
                let message = format!("unexpected keyword argument '{name}'; expected: {known}");
                return Err(PyTypeError::new_err(message));
            }
        }
        Ok(())
    }
}
