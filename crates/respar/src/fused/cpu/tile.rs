//! What a step works on, and the loop that applies an operation to a tile.

use std::{marker::PhantomData, ptr};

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
    memory: PhantomData<&'a mut [u64]>,
}

impl<'a> Tile<'a> {
    /// # Safety
    /// Only one routine's steps run on it, in their order, on items of the formula whose words begin `cells`. That has
    /// the routine's size, and the words' memory is the caller's to use.
    pub unsafe fn new(cells: &'a mut [u64]) -> Self {
        Self { cells: cells.as_mut_ptr(), first: 0, len: 0, memory: PhantomData }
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

impl Wiring {
    pub fn unary<A: Copy, R: Copy>(self, operation: impl Fn(A) -> R + Copy + Send + Sync + 'static) -> Step {
        self.ternary(
            #[inline(always)]
            move |a, (), ()| operation(a),
        )
    }

    pub fn binary<A: Copy, B: Copy, R: Copy>(
        self,
        operation: impl Fn(A, B) -> R + Copy + Send + Sync + 'static,
    ) -> Step {
        self.ternary(
            #[inline(always)]
            move |a, b, ()| operation(a, b),
        )
    }

    pub fn ternary<A: Copy, B: Copy, C: Copy, R: Copy>(
        self,
        operation: impl Fn(A, B, C) -> R + Copy + Send + Sync + 'static,
    ) -> Step {
        let Self { operands: [a, b, c], result, varies } = self;
        if !varies {
            return Box::new(move |tile| {
                tile.set(result, operation(tile.get(a.address), tile.get(b.address), tile.get(c.address)));
            });
        }
        Box::new(move |tile| {
            simd::vectorized(
                #[inline(always)]
                || {
                    let mut operands = (Cursor::at(tile, a), Cursor::at(tile, b), Cursor::at(tile, c));
                    let mut to = Cursor { next: tile.pointer(result), stride: size_of::<R>() };
                    // SAFETY: each strip has the tile's values, or a whole block.
                    unsafe {
                        for _ in 0..tile.len / BLOCK {
                            apply::<BLOCK, _, _, _, _>(&mut operands, &mut to, operation);
                        }
                        for _ in 0..tile.len % BLOCK {
                            apply::<1, _, _, _, _>(&mut operands, &mut to, operation);
                        }
                    }
                },
            );
        })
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

/// Reads all of the operands before it writes, since the result may take the place of one.
///
/// # Safety
/// Each cursor has `N` consecutive values left.
#[inline(always)]
unsafe fn apply<const N: usize, A: Copy, B: Copy, C: Copy, R: Copy>(
    (a, b, c): &mut (Cursor<A>, Cursor<B>, Cursor<C>),
    to: &mut Cursor<R>,
    operation: impl Fn(A, B, C) -> R,
) {
    let (a, b, c) = (a.advance(N), b.advance(N), c.advance(N));
    // SAFETY: the caller's promise. Operations that only move values take them as integers, which may be unaligned.
    unsafe {
        let result = |at| operation(a.add(at).read_unaligned(), b.add(at).read_unaligned(), c.add(at).read_unaligned());
        let mut results = [result(0); N];
        for (at, slot) in results.iter_mut().enumerate().skip(1) {
            *slot = result(at);
        }
        to.advance(N).cast::<[R; N]>().write_unaligned(results);
    }
}
