//! The pixels in hues that neither the walls nor the floor have.

use bfs_maze_engine::Bits;

use crate::picture::histogram::percentile;
use crate::picture::ink::bits_of;
use crate::picture::sheet::canvas::{Canvas, sample};
use crate::picture::sheet::colour::{Colour, Tint, commonest, luma, weakest};

/// The colour wheel is cut into this many slices, and one hue takes in those within `REACH` of its own.
const SLICES: usize = 24;
const REACH: usize = 2;
/// In a clean picture, a tint this far from the drawing's own is foreign to it.
const LEAST_STRANGENESS: f32 = 42.0;
/// White is foreign to colours that are this much weaker in some channel.
const PALER: u8 = 90;
/// Tints are looked up in a table with this many entries a side.
const TABLE: usize = 128;

pub struct Hues {
    /// The tints of the lines and of the ground that they are drawn on, at their strongest.
    lines: Tint,
    ground: Tint,
    /// On a vivid ground, a colour that is this strong in every channel is foreign too.
    pale: Option<u8>,
    /// How strange a pixel must be to count.
    pub least: f32,
}

impl Hues {
    /// `middle` is the grey between the picture's two tones.
    pub fn of(canvas: &Canvas, middle: u8) -> Self {
        let colours: Vec<Colour> = canvas.samples().map(|(_, colour)| colour).collect();
        let (dark, light): (Vec<Colour>, Vec<_>) = colours.iter().partition(|&&colour| luma(colour) < middle);
        let tones = if dark.len() < light.len() { [dark, light] } else { [light, dark] };
        let [lines, ground] = tones.map(|tone| commonest(tone.into_iter()).unwrap_or_default());
        let is_vivid = Tint::of(ground).strength() > 2.0 * LEAST_STRANGENESS;
        let pale = weakest(lines).max(weakest(ground)).checked_add(PALER).filter(|_| is_vivid);
        let [lines, ground] = [lines, ground].map(Tint::of);
        // Thin lines are mostly blur, which is paler than they are.
        let is_coloured = lines.strength() > ground.strength() + 20.0;
        let lines = if is_coloured { lines.times(255.0 / lines.strength()) } else { lines };
        let hues = Self { lines, ground: ground.times(1.3), pale, least: 0.0 };

        let noise = most(&colours, 70, |colour| hues.strangeness(Tint::of(colour)));
        // JPEG echoes a vivid colour with its opposite.
        let vividness = most(&colours, 95, |colour| Tint::of(colour).strength());
        Self { least: LEAST_STRANGENESS + 3.0 * noise.min(15.0) + vividness / 5.0, ..hues }
    }

    /// How far a tint is from all that lines, ground, light and shade can blend to.
    pub fn strangeness(&self, tint: Tint) -> f32 {
        let grey = Tint::default();
        let blends = [(self.lines, self.ground), (grey, self.lines), (grey, self.ground)];
        blends.into_iter().map(|(a, b)| tint.distance_from_blends(a, b)).fold(f32::MAX, f32::min)
    }

    /// The pixels of each foreign hue, the commonest first.
    pub fn layers(&self, pixels: &[Colour], cols: usize) -> Vec<Bits> {
        let table: Vec<u8> = (0..TABLE * TABLE).map(|entry| self.slice(entry)).collect();
        let step = |value: u8, green: u8| (256 + usize::from(value) - usize::from(green)) * TABLE / 512;
        let look_up = |&[red, green, blue]: &Colour| table[step(red, green) * TABLE + step(blue, green)];
        let slices: Vec<u8> = pixels.iter().map(look_up).collect();
        let mut counts = [0; SLICES];
        slices.iter().filter(|&&slice| slice != u8::MAX).for_each(|&slice| counts[usize::from(slice)] += 1);

        let mut layers = Vec::new();
        while let Some(peak) =
            (0..SLICES).filter(|&slice| counts[slice] > 0).max_by_key(|&slice| counts[slice])
        {
            let mut is_taken = [false; 256];
            for slice in (peak + SLICES - REACH..=peak + SLICES + REACH).map(|slice| slice % SLICES) {
                is_taken[slice] = std::mem::take(&mut counts[slice]) > 0;
            }
            layers.push(bits_of(&slices, cols, |slice| is_taken[usize::from(slice)]));
        }
        layers
    }

    /// The white and grey pixels on a vivid ground, which have no hue to be known by.
    pub fn pale(&self, canvas: &Canvas) -> Option<Bits> {
        self.pale.map(|least| bits_of(&canvas.shaded(weakest), canvas.whole().right, |value| value > least))
    }

    /// Where an entry of the table lies on the wheel, or `u8::MAX` if it is not foreign.
    fn slice(&self, entry: usize) -> u8 {
        let [red, blue] = [entry / TABLE, entry % TABLE].map(|step| (step * 512 / TABLE) as f32 - 254.5);
        let tint = Tint::over_green(red, blue);
        let slice = (tint.hue() / 360.0 * SLICES as f32).round() as usize % SLICES;
        if self.strangeness(tint) > self.least { slice as u8 } else { u8::MAX }
    }
}

/// What `percent` of the colours measure at most.
fn most(colours: &[Colour], percent: usize, measure: impl Fn(Colour) -> f32) -> f32 {
    let mut counts = [0; 256];
    for &colour in colours {
        counts[usize::from(measure(colour) as u8)] += 1;
    }
    percentile(&counts, percent) as f32
}

/// Whether many pixels differ a little in hue from the next, as in a JPEG.
pub fn is_noisy(pixels: &[Colour]) -> bool {
    let tint = |[red, green, _]: Colour| i16::from(red) - i16::from(green);
    let pairs: &[[Colour; 2]] = pixels.as_chunks().0;
    let differing = sample(pairs).filter(|[a, b]| (2..40).contains(&tint(*a).abs_diff(tint(*b)))).count();
    differing * 3 > sample(pairs).count()
}
