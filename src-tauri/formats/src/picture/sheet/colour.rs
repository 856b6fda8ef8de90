//! Measuring colours.

pub type Colour = [u8; 3];

pub fn luma([red, green, blue]: Colour) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

pub fn weakest([red, green, blue]: Colour) -> u8 {
    red.min(green).min(blue)
}

/// In the channel that differs most.
pub fn distance(a: Colour, b: Colour) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}

/// The mean of the colours in the fullest of 512 boxes. Nothing if there are none.
pub fn commonest(colours: impl Iterator<Item = Colour>) -> Option<Colour> {
    let mut boxes = vec![(0, [0; 3]); 512];
    for colour in colours {
        let (count, sums) = &mut boxes[colour.iter().fold(0, |at, &value| at * 8 + usize::from(value / 32))];
        *count += 1;
        sums.iter_mut().zip(colour).for_each(|(sum, value)| *sum += usize::from(value));
    }
    let (count, sums) = boxes.into_iter().max().filter(|&(count, _)| count > 0)?;
    Some(sums.map(|sum| (sum / count) as u8))
}

/// A colour without its lightness: a point on the colour wheel. Greys lie in the middle, and pure hues 255 out.
#[derive(Clone, Copy, Default)]
pub struct Tint(f32, f32);

impl Tint {
    pub fn of(colour: Colour) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        Self::over_green(red - green, blue - green)
    }

    /// From how much more red, and how much more blue, there is than green.
    pub fn over_green(red: f32, blue: f32) -> Self {
        Self(red - blue / 2.0, -blue * 3f32.sqrt() / 2.0)
    }

    pub fn strength(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// In degrees: 0 is red, 120 green and 240 blue.
    pub fn hue(self) -> f32 {
        self.1.atan2(self.0).to_degrees().rem_euclid(360.0)
    }

    pub fn times(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }

    pub fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }

    /// How far it is from the nearest blend of `a` and `b`.
    pub fn distance_from_blends(self, a: Self, b: Self) -> f32 {
        let (line, offset) = (b.minus(a), self.minus(a));
        let along = (offset.dot(line) / line.dot(line).max(1.0)).clamp(0.0, 1.0);
        offset.minus(line.times(along)).strength()
    }

    fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }
}
