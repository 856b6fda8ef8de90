//! How much of each pixel a set of cells covers. Every cell is counted, so that neither a thin wall
//! nor a single click is lost when many cells share a pixel.

use std::ops::Range;

use super::Viewport;
use crate::Bits;

pub const NONE: u8 = 0;
pub const ALL: u8 = u8::MAX;

/// For each sample in these `lines` of a frame: `NONE`, `ALL`, or in between by the share of its bits that are set.
pub fn coverage(bits: &Bits, view: &Viewport, lines: Range<usize>) -> Vec<u8> {
    let width = view.cols.samples();
    // Where a sample is a byte wide or more, count whole bytes: the error stays under a pixel.
    let unit = if view.cols.cells >= 8 * width { 8 } else { 1 };
    let bytes = view.cols.bytes();
    let columns: Vec<(Range<usize>, usize)> = (0..width)
        .map(|sample| {
            let cells = view.cols.cells_of(sample);
            let end = if sample + 1 == width { cells.end.div_ceil(unit) } else { cells.end / unit };
            let cell_count = (end * unit).min(bits.cols()) - cells.start / unit * unit;
            let skipped = bytes.start * 8 / unit;
            (cells.start / unit - skipped..end - skipped, cell_count)
        })
        .collect();

    let mut shares = vec![NONE; width * lines.len()];
    let mut sums = vec![0; bytes.len() * 8 / unit];
    let mut totals = vec![0; sums.len() + 1];
    for (line, shares) in lines.zip(shares.chunks_exact_mut(width)) {
        let rows = view.rows.cells_of(line);
        let mut touched = false;
        for row in rows.clone().map(|row| &bits.row(row)[bytes.clone()]) {
            if row.iter().fold(0, |any, byte| any | byte) != 0 {
                touched = true;
                if unit == 8 { add_bytes(&mut sums, row) } else { add_bits(&mut sums, row) }
            }
        }
        if touched {
            // With running totals, a sample is one subtraction however wide it is.
            let mut total = 0;
            for (after, sum) in totals[1..].iter_mut().zip(&sums) {
                total += u32::from(*sum);
                *after = total;
            }
            for (share, (units, cell_count)) in shares.iter_mut().zip(&columns) {
                let set = totals[units.end] - totals[units.start];
                *share = share_of(set, (cell_count * rows.len()) as u32);
            }
            sums.fill(0);
        }
    }
    shares
}

/// The samples of a frame that hold any set bit, in reading order. For a path, far quicker than counting.
pub fn samples_with(bits: &Bits, view: &Viewport) -> Vec<usize> {
    let (mut samples, mut merged) = (Vec::new(), Vec::new());
    let bytes = view.cols.bytes();
    let sample_of: Vec<_> = (bytes.start * 8..bytes.end * 8).map(|col| view.cols.sample_of(col)).collect();
    for line in 0..view.rows.samples() {
        merged.clear();
        merged.resize(bytes.len(), 0_u8);
        for row in view.rows.cells_of(line) {
            merged.iter_mut().zip(&bits.row(row)[bytes.clone()]).for_each(|(any, byte)| *any |= byte);
        }
        let mut latest = None;
        for (&byte, places) in merged.iter().zip(sample_of.as_chunks::<8>().0) {
            if byte == 0 || latest.is_some() && places[7] == latest {
                continue;
            }
            for x in (0..8).filter(|bit| byte >> bit & 1 == 1).filter_map(|bit| places[bit]) {
                if latest.replace(x) != Some(x) {
                    samples.push(line * view.cols.samples() + x);
                }
            }
        }
    }
    samples
}

fn add_bytes(sums: &mut [u16], row: &[u8]) {
    for (sum, byte) in sums.iter_mut().zip(row) {
        *sum += byte.count_ones() as u16;
    }
}

fn add_bits(sums: &mut [u16], row: &[u8]) {
    for (sums, &byte) in sums.as_chunks_mut::<8>().0.iter_mut().zip(row) {
        for (bit, sum) in sums.iter_mut().enumerate() {
            *sum += u16::from(u16::from(byte) & 1 << bit != 0);
        }
    }
}

fn share_of(set: u32, total: u32) -> u8 {
    // Rounding down from 254, and then up by one, keeps `NONE` and `ALL` for the exact cases.
    (set as f32 * 254.0 / total as f32) as u8 + u8::from(set > 0)
}
