//! What a step works on, and the loop that applies an operation to a tile.

use std::{marker::PhantomData, mem::MaybeUninit, ptr};

use bytemuck::{Pod, Zeroable};

use crate::numeric::simd;

/// The items in a pass of a step's loop. A value that all items share is repeated this often.
pub(super) const BLOCK: usize = 16;

/// A cache line.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Line([u64; 8]);

/// The position of a word in a thread's working memory. It holds a value that all items share, which may run on into
/// the next word, or else the address of the tile's values.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Cell(pub usize);

/// Where a tile's values are.
#[derive(Clone, Copy, Default)]
pub(super) struct Strip {
    pub address: Cell,
    /// In bytes, from an item's value to the next. It is zero for a repeated block.
    pub stride: usize,
}

pub(super) type Step = Box<dyn Fn(&Tile) + Send + Sync>;

/// Some consecutive items, and the working memory of the thread that runs them.
///
/// Whoever makes one vouches for the steps that run on it, so its methods check nothing.
pub(super) struct Tile<'a> {
    cells: *mut u64,
    pub first: usize,
    pub len: usize,
    /// Its stores are complete when the tile drops.
    pub streaming: Option<simd::Streaming>,
    memory: PhantomData<&'a mut [u64]>,
}

impl<'a> Tile<'a> {
    /// # Safety
    /// Only one routine's steps run on it, in their order, on items of the formula whose words begin `cells`. That has
    /// the routine's size, and the words' memory is the caller's to use.
    pub unsafe fn new(cells: &'a mut [u64]) -> Self {
        Self { cells: cells.as_mut_ptr(), first: 0, len: 0, streaming: None, memory: PhantomData }
    }

    #[inline(always)]
    pub fn run(&self, steps: &[Step]) {
        steps.iter().for_each(|step| step(self));
    }

    #[inline(always)]
    pub fn get<T: Copy>(&self, Cell(word): Cell) -> T {
        // SAFETY: a step reads only cells of its routine, as the type that an earlier one wrote.
        unsafe { self.cells.add(word).cast::<T>().read() }
    }

    #[inline(always)]
    pub fn set<T: Copy>(&self, Cell(word): Cell, value: T) {
        // SAFETY: a step writes only cells of its routine that have room for the type, which needs no wider alignment.
        unsafe { self.cells.add(word).cast::<T>().write(value) }
    }

    /// The address that lies this far into the working memory.
    pub fn own_address(&self, bytes: usize) -> usize {
        self.cells.expose_provenance() + bytes
    }

    #[inline(always)]
    pub fn pointer<T>(&self, address: Cell) -> *mut T {
        ptr::with_exposed_provenance_mut(self.get::<u64>(address) as usize)
    }

    /// A count or an index.
    #[inline(always)]
    pub fn size(&self, cell: Cell) -> usize {
        self.get::<u64>(cell) as usize
    }
}

impl Cell {
    pub fn after(self, words: usize) -> Self {
        Self(self.0 + words)
    }
}

/// An operation's operands and result. If it varies, they are strips whose stride is zero or their type's size.
/// Otherwise each value is in the cell itself.
#[derive(Clone, Copy)]
pub(super) struct Wiring {
    pub operands: [Strip; 3],
    pub result: Cell,
    pub varies: bool,
}

/// A [`Wiring`] for an operation that is common, and gains from wide vectors. Those take most of this crate's build.
#[derive(Clone, Copy)]
pub(super) struct Widely(pub Wiring);

/// Makes the step of an operation.
pub(super) trait Wire: Sized {
    fn ternary<A: Copy, B: Copy, C: Copy, R: Copy>(self, operation: impl Fn(A, B, C) -> R + Pure) -> Step;

    fn unary<A: Copy, R: Copy>(self, operation: impl Fn(A) -> R + Pure) -> Step {
        self.ternary(
            #[inline(always)]
            move |a, (), ()| operation(a),
        )
    }

    fn binary<A: Copy, B: Copy, R: Copy>(self, operation: impl Fn(A, B) -> R + Pure) -> Step {
        self.ternary(
            #[inline(always)]
            move |a, b, ()| operation(a, b),
        )
    }
}

/// A function that captures nothing.
pub(super) trait Pure: Copy + Send + Sync + 'static {}

impl<F: Copy + Send + Sync + 'static> Pure for F {}

impl Wire for Wiring {
    fn ternary<A: Copy, B: Copy, C: Copy, R: Copy>(self, operation: impl Fn(A, B, C) -> R + Pure) -> Step {
        let Self { operands: [a, b, c], result, varies } = self;
        if varies {
            return Box::new(move |tile| apply_singly(tile, &self, 0, operation));
        }
        Box::new(move |tile| tile.set(result, operation(tile.get(a.address), tile.get(b.address), tile.get(c.address))))
    }
}

impl Wire for Widely {
    fn ternary<A: Copy, B: Copy, C: Copy, R: Copy>(self, operation: impl Fn(A, B, C) -> R + Pure) -> Step {
        let Self(wiring) = self;
        if !wiring.varies {
            return wiring.ternary(operation);
        }
        Box::new(move |tile| {
            simd::vectorized(
                #[inline(always)]
                || {
                    let mut cursors = Cursors::at(tile, &wiring, 0);
                    for _ in 0..tile.len / BLOCK {
                        // SAFETY: each strip has the tile's values, or a whole block.
                        unsafe { cursors.apply::<BLOCK>(operation) };
                    }
                },
            );
            if !tile.len.is_multiple_of(BLOCK) {
                apply_singly(tile, &wiring, tile.len / BLOCK * BLOCK, operation);
            }
        })
    }
}

/// Applies an operation to the tile's items from `first` on.
#[inline(never)]
fn apply_singly<A: Copy, B: Copy, C: Copy, R: Copy>(
    tile: &Tile,
    wiring: &Wiring,
    first: usize,
    operation: impl Fn(A, B, C) -> R + Pure,
) {
    let mut cursors = Cursors::at(tile, wiring, first);
    for _ in first..tile.len {
        // SAFETY: each strip has the tile's values, or repeats one.
        unsafe { cursors.apply::<1>(operation) };
    }
}

/// Moves along a strip.
pub(super) struct Cursor<T> {
    next: *mut T,
    stride: usize,
}

impl<T: Copy> Cursor<T> {
    #[inline(always)]
    pub fn at(tile: &Tile, Strip { address, stride }: Strip) -> Self {
        Self { next: if size_of::<T>() == 0 { ptr::dangling_mut() } else { tile.pointer(address) }, stride }
    }

    /// The address of the next `count` items' values.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) -> *mut T {
        let here = self.next;
        self.next = here.wrapping_byte_add(count * self.stride);
        here
    }
}

/// An operation's three operands, and its result.
struct Cursors<A, B, C, R>(Cursor<A>, Cursor<B>, Cursor<C>, Cursor<R>);

impl<A: Copy, B: Copy, C: Copy, R: Copy> Cursors<A, B, C, R> {
    #[inline(always)]
    fn at(tile: &Tile, &Wiring { operands: [a, b, c], result, .. }: &Wiring, first: usize) -> Self {
        let result = Strip { address: result, stride: size_of::<R>() };
        let mut all = Self(Cursor::at(tile, a), Cursor::at(tile, b), Cursor::at(tile, c), Cursor::at(tile, result));
        all.advance(first);
        all
    }

    #[inline(always)]
    fn advance(&mut self, count: usize) -> (*mut A, *mut B, *mut C, *mut R) {
        (self.0.advance(count), self.1.advance(count), self.2.advance(count), self.3.advance(count))
    }

    /// Reads all of the operands before it writes, since the result may take the place of one.
    ///
    /// # Safety
    /// Each cursor has `N` consecutive values left.
    #[inline(always)]
    unsafe fn apply<const N: usize>(&mut self, operation: impl Fn(A, B, C) -> R) {
        let (a, b, c, to) = self.advance(N);
        let mut results = MaybeUninit::<[R; N]>::uninit();
        // SAFETY: the caller's promise. Operations that only move values take them as integers, which may be unaligned.
        unsafe {
            let mut at = 0;
            // Not a `for`, whose iterator would be most of an unoptimized build's time.
            while at < N {
                let result =
                    operation(a.add(at).read_unaligned(), b.add(at).read_unaligned(), c.add(at).read_unaligned());
                results.as_mut_ptr().cast::<R>().add(at).write(result);
                at += 1;
            }
            to.cast::<[R; N]>().write_unaligned(results.assume_init());
        }
    }
}
