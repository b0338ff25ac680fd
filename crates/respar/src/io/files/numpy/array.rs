//! Reading one array in the `.npy` format.

use std::io::{self, Read};
use std::ops::Range;

use half::f16;
use npyz::{DType, Deserialize, NpyHeader, Order, TypeChar, TypeRead, TypeStr};
use num_complex::{Complex32, Complex64};
use respar_runtime::fallible::{Grow, zeroed_vec};
use respar_runtime::{Element, Result, ensure, error};

use crate::io::files::narrow;
use crate::io::input::unreadable;
use crate::io::lines::quote;
use crate::io::triplets::Triplets;
use crate::numeric::{Index, Value};

const MAGIC: &[u8] = b"\x93NUMPY";
/// NumPy's own limit.
const LONGEST_HEADER: usize = 10_000;
const CHUNK_BYTES: usize = 64 << 10;

/// What an array's header says. Its elements follow the header.
pub(super) struct Array {
    pub dimensions: Vec<usize>,
    order: Order,
    element: TypeStr,
}

/// Takes the elements in the order that they are stored.
type Visit<'a, E> = &'a mut dyn FnMut(E) -> Result<()>;

impl Array {
    pub fn read_header(bytes: &mut dyn Read) -> Result<Self> {
        let header = NpyHeader::from_reader(&header_bytes(bytes)?[..]);
        let header = header.map_err(|e| error!(Parse, "the header is damaged: {}", quote(e.to_string().as_bytes())))?;
        ensure!(!header.uses_pickled_array(), Parse, "the array holds pickled Python objects, which are never loaded");
        let DType::Plain(element) = header.dtype() else { return Err(error!(Parse, "the array holds records")) };
        Ok(Self {
            dimensions: header.shape().iter().map(|&len| len as usize).collect(),
            order: header.order(),
            element,
        })
    }

    pub fn len(&self) -> usize {
        self.dimensions.iter().product()
    }

    /// An error unless the elements are numbers that can be read.
    pub fn is_complex(&self) -> Result<bool> {
        match (self.element.type_char(), self.element.size_field()) {
            (TypeChar::Bool | TypeChar::Int | TypeChar::Uint, _) | (TypeChar::Float, ..=8) => Ok(false),
            (TypeChar::Complex, ..=16) => Ok(true),
            _ => Err(self.wrong_type("numbers of at most double precision")),
        }
    }

    /// The elements, with the last dimension running fastest.
    pub fn read_values<T: Value>(&self, bytes: &mut dyn Read) -> Result<Vec<T>> {
        self.collect(|visit| self.visit_numbers(bytes, &mut |value| visit(narrow(value)?)))
    }

    /// The elements in a run of the stored ones that are not zero, in a matrix of this many columns.
    pub fn read_run<T: Value>(&self, bytes: &mut dyn Read, run: Range<usize>, cols: usize) -> Result<Triplets<T, i64>> {
        let (mut kept, mut stored_at) = (Triplets::default(), 0);
        self.visit_numbers(bytes, &mut |value| {
            let (at, value) = (stored_at, narrow::<T>(value)?);
            stored_at += 1;
            if !run.contains(&at) || value == T::ZERO {
                return Ok(());
            }
            let position = self.position(at);
            kept.push((position / cols, position % cols, value))
        })?;
        Ok(kept)
    }

    pub fn read_indices<I: Index>(&self, bytes: &mut dyn Read) -> Result<Vec<I>> {
        let narrow = |wide: i128| {
            let (index, bits) = (I::from_position(wide as usize), 8 * size_of::<I>());
            ensure!(i128::from(index.into()) == wide, Overflow, "the index {wide} overflows {bits}-bit indices");
            Ok(index)
        };
        self.collect(|visit| self.visit_integers(bytes, &mut |wide| visit(narrow(wide)?)))
    }

    /// A short string, in bytes or in Unicode.
    pub fn read_word(&self, bytes: &mut dyn Read) -> Result<String> {
        let is_text = matches!(self.element.type_char(), TypeChar::ByteStr | TypeChar::UnicodeStr);
        ensure!(
            is_text && self.len() == 1 && (1..=64).contains(&self.element.size_field()),
            Parse,
            "it is not one word"
        );
        let mut words: Vec<String> = Vec::new();
        self.visit(bytes, &mut |word| words.try_push(word)).map(|()| words.concat())
    }

    fn collect<E: Element>(&self, visit_all: impl FnOnce(Visit<E>) -> Result<()>) -> Result<Vec<E>> {
        let (mut elements, mut stored_at) = (zeroed_vec(self.len())?, 0);
        visit_all(&mut |element| {
            elements[self.position(stored_at)] = element;
            stored_at += 1;
            Ok(())
        })?;
        Ok(elements)
    }

    #[inline]
    fn position(&self, stored_at: usize) -> usize {
        if self.order == Order::C {
            return stored_at;
        }
        let digits =
            self.dimensions.iter().scan(stored_at, |rest, len| Some((len, std::mem::replace(rest, *rest / len) % len)));
        digits.fold(0, |position, (len, digit)| position * len + digit)
    }

    fn visit_numbers(&self, bytes: &mut dyn Read, visit: Visit<Complex64>) -> Result<()> {
        match (self.element.type_char(), self.element.size_field()) {
            (TypeChar::Bool, _) => self.visit(bytes, &mut |it: bool| visit(f64::from(it).into())),
            (TypeChar::Float, 2) => self.visit(bytes, &mut |it: f16| visit(it.to_f64().into())),
            (TypeChar::Float, 4) => self.visit(bytes, &mut |it: f32| visit(f64::from(it).into())),
            (TypeChar::Float, 8) => self.visit(bytes, &mut |it: f64| visit(it.into())),
            (TypeChar::Complex, 8) => {
                self.visit(bytes, &mut |it: Complex32| visit(Complex64::new(it.re.into(), it.im.into())))
            }
            (TypeChar::Complex, 16) => self.visit(bytes, visit),
            _ => self.visit_integers(bytes, &mut |it| visit((it as f64).into())),
        }
    }

    fn visit_integers(&self, bytes: &mut dyn Read, visit: Visit<i128>) -> Result<()> {
        match (self.element.type_char(), self.element.size_field()) {
            (TypeChar::Int, 1) => self.visit(bytes, &mut |it: i8| visit(it.into())),
            (TypeChar::Int, 2) => self.visit(bytes, &mut |it: i16| visit(it.into())),
            (TypeChar::Int, 4) => self.visit(bytes, &mut |it: i32| visit(it.into())),
            (TypeChar::Int, 8) => self.visit(bytes, &mut |it: i64| visit(it.into())),
            (TypeChar::Uint, 1) => self.visit(bytes, &mut |it: u8| visit(it.into())),
            (TypeChar::Uint, 2) => self.visit(bytes, &mut |it: u16| visit(it.into())),
            (TypeChar::Uint, 4) => self.visit(bytes, &mut |it: u32| visit(it.into())),
            (TypeChar::Uint, 8) => self.visit(bytes, &mut |it: u64| visit(it.into())),
            _ => Err(self.wrong_type("integers")),
        }
    }

    fn visit<E: Deserialize>(&self, bytes: &mut dyn Read, visit: Visit<E>) -> Result<()> {
        let decoder = E::reader(&DType::Plain(self.element.clone())).map_err(|e| error!(Parse, "{e}"))?;
        let size = self.element.num_bytes().expect("an element that can be decoded has a size");
        let (mut chunk, mut left) = (vec![0; CHUNK_BYTES], self.len());
        while left > 0 {
            let count = left.min(CHUNK_BYTES / size);
            bytes.read_exact(&mut chunk[..count * size]).map_err(unreadable)?;
            for stored in chunk[..count * size].chunks_exact(size) {
                visit(decoder.read_one(stored).map_err(|e| error!(Parse, "an element is damaged: {e}"))?)?;
            }
            left -= count;
        }
        // Reaching the end also has a compressed file's checksum compared.
        let more = io::copy(&mut bytes.take(1), &mut io::sink()).map_err(unreadable)?;
        ensure!(more == 0, Parse, "there is more than the {} elements that the header declares", self.len());
        Ok(())
    }

    fn wrong_type(&self, wanted: &str) -> respar_runtime::Error {
        error!(Parse, "the array has the type '{}', but must hold {wanted}; convert it with astype", self.element)
    }
}

/// The bytes before the elements. `npyz` would allocate whatever length they claim, parse any Python literal and
/// multiply the dimensions unchecked, so only a short and plain header is let through.
fn header_bytes(bytes: &mut dyn Read) -> Result<Vec<u8>> {
    let mut header = Vec::new();
    bytes.take(MAGIC.len() as u64 + 2).read_to_end(&mut header).map_err(unreadable)?;
    let Some(&[version, _]) = header.strip_prefix(MAGIC) else {
        let hint = if header.starts_with(b"\x80") { "; it looks pickled, and pickles are never loaded" } else { "" };
        return Err(error!(Parse, "not a NumPy array: it begins with {}{hint}", quote(&header)));
    };
    let (mut len, width) = ([0; 4], if version == 1 { 2 } else { 4 });
    bytes.read_exact(&mut len[..width]).map_err(unreadable)?;
    header.extend(&len[..width]);
    let len = u32::from_le_bytes(len) as usize;
    ensure!(len <= LONGEST_HEADER, Parse, "the header has {len} bytes, but may have {LONGEST_HEADER}");
    let mut text = vec![0; len];
    bytes.read_exact(&mut text).map_err(unreadable)?;

    let dimensions = plain_dimensions(&String::from_utf8_lossy(&text)).ok_or_else(|| {
        error!(Parse, "the header {} is not that of an array of plain numbers", quote(text.trim_ascii()))
    })?;
    let bound = dimensions.iter().try_fold(1usize, |product, &len| product.checked_mul(len.max(1)));
    ensure!(bound.is_some(), Overflow, "the dimensions {dimensions:?} have too many elements to count");
    Ok([header, text].concat())
}

/// The numbers in the header's one tuple, if it nests nothing else.
fn plain_dimensions(text: &str) -> Option<Vec<usize>> {
    let (before, rest) = text.strip_prefix('{')?.split_once('(')?;
    let (tuple, after) = rest.split_once(')')?;
    let is_flat = [before, after].iter().all(|part| !part.contains(['(', '[', '{']));
    is_flat.then(|| tuple.split(',').map(str::trim).filter(|it| !it.is_empty()).map(|it| it.parse().ok()).collect())?
}
