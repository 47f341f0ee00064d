//! Rust values as parameters and rows.

use std::borrow::Cow;
use std::fmt::Display;

use formgate_base::AppId;
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde::de::value::StrDeserializer;

use crate::connection::Cell;
use crate::{Fault, Result};

pub trait ToCell {
    fn to_cell(&self) -> Result<Cell<'_>>;
}

pub trait FromCell: Sized {
    fn from_cell(cell: Cell<'_>) -> Result<Self>;
}

pub trait FromRow: Sized {
    fn from_row(row: &mut Row<'_>) -> Result<Self>;
}

/// The columns of one row that are still to be read.
pub struct Row<'a>(pub(crate) std::vec::IntoIter<Cell<'a>>);

/// A value that is stored as JSON text.
pub struct Json<T>(pub T);

/// A value that is stored as the text that it displays as, and is read back through serde.
pub struct Word<T>(pub T);

impl Row<'_> {
    pub fn remaining(&self) -> usize {
        self.0.len()
    }

    pub fn word<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.take().map(|Word(value)| value)
    }

    pub fn take<T: FromCell>(&mut self) -> Result<T> {
        T::from_cell(self.0.next().ok_or_else(|| Fault::new("a row is missing a column"))?)
    }

    pub fn json<T: DeserializeOwned>(&mut self) -> Result<T> {
        self.take().map(|Json(value)| value)
    }
}

/// Text as any database can hold it: PostgreSQL has no NUL.
pub fn storable(text: &str) -> Cow<'_, str> {
    if text.contains('\0') { text.replace('\0', "\u{2400}").into() } else { text.into() }
}

impl ToCell for str {
    fn to_cell(&self) -> Result<Cell<'_>> {
        Ok(Cell::Text(storable(self)))
    }
}

impl ToCell for String {
    fn to_cell(&self) -> Result<Cell<'_>> {
        self.as_str().to_cell()
    }
}

impl FromCell for String {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        text(cell).map(Cow::into_owned)
    }
}

impl ToCell for [u8] {
    fn to_cell(&self) -> Result<Cell<'_>> {
        Ok(Cell::Bytes(self.into()))
    }
}

impl FromCell for Vec<u8> {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        match cell {
            Cell::Bytes(bytes) => Ok(bytes.into_owned()),
            _ => Err(Fault::new("a column holds something else where bytes belong")),
        }
    }
}

impl<T: ToCell + ?Sized> ToCell for &T {
    fn to_cell(&self) -> Result<Cell<'_>> {
        T::to_cell(self)
    }
}

impl<T: ToCell> ToCell for Option<T> {
    fn to_cell(&self) -> Result<Cell<'_>> {
        self.as_ref().map_or(Ok(Cell::Null), T::to_cell)
    }
}

impl<T: FromCell> FromCell for Option<T> {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        (cell != Cell::Null).then(|| T::from_cell(cell)).transpose()
    }
}

impl<T: Serialize> ToCell for Json<T> {
    fn to_cell(&self) -> Result<Cell<'_>> {
        Ok(Cell::Text(serde_json::to_string(&self.0)?.into()))
    }
}

impl<T: DeserializeOwned> FromCell for Json<T> {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        Ok(Self(serde_json::from_str(&text(cell)?)?))
    }
}

fn text(cell: Cell<'_>) -> Result<Cow<'_, str>> {
    match cell {
        Cell::Text(text) => Ok(text),
        other => Err(Fault::new(format!("a column holds {other:?} where text belongs"))),
    }
}

macro_rules! integers {
    ($($type:ty: $to:expr, $from:expr;)*) => {$(
        impl ToCell for $type {
            fn to_cell(&self) -> Result<Cell<'_>> {
                Ok(Cell::Int($to(*self)))
            }
        }

        impl FromCell for $type {
            fn from_cell(cell: Cell<'_>) -> Result<Self> {
                match cell {
                    Cell::Int(number) => $from(number).map_err(Fault::new),
                    _ => Err(Fault::new("a column holds something else where a number belongs")),
                }
            }
        }
    )*};
}

integers! {
    i64: i64::from, i64::try_from;
    u64: |it| i64::try_from(it).unwrap_or(i64::MAX), u64::try_from;
    bool: i64::from, bool::try_from;
    Timestamp: Timestamp::as_millisecond, Timestamp::from_millisecond;
}

impl<T: Display> ToCell for Word<T> {
    fn to_cell(&self) -> Result<Cell<'_>> {
        Ok(Cell::Text(self.0.to_string().into()))
    }
}

impl<T: DeserializeOwned> FromCell for Word<T> {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        Ok(Self(T::deserialize(StrDeserializer::<serde_json::Error>::new(&text(cell)?))?))
    }
}

impl ToCell for AppId {
    fn to_cell(&self) -> Result<Cell<'_>> {
        self.as_str().to_cell()
    }
}

impl FromCell for AppId {
    fn from_cell(cell: Cell<'_>) -> Result<Self> {
        String::from_cell(cell)?.try_into().map_err(Fault::new)
    }
}

impl<T: FromCell> FromRow for T {
    fn from_row(row: &mut Row<'_>) -> Result<Self> {
        row.take()
    }
}

macro_rules! tuples {
    ($(($($part:ident),*))*) => {$(
        impl<$($part: FromRow),*> FromRow for ($($part,)*) {
            fn from_row(row: &mut Row<'_>) -> Result<Self> {
                Ok(($($part::from_row(row)?,)*))
            }
        }
    )*};
}

tuples!((A, B)(A, B, C)(A, B, C, D));

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::new(error)
    }
}
