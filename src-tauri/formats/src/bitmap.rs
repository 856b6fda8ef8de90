//! Raw pixels, as a clipboard holds them.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ExtendedColorType, ImageEncoder};

/// The pixels as a PNG file, which [`read`](super::read) takes like any other. Nothing if they make no picture.
pub fn encode_rgba(width: u32, height: u32, pixels: &[u8]) -> Option<Vec<u8>> {
    let mut file = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up);
    encoder.write_image(pixels, width, height, ExtendedColorType::Rgba8).ok()?;
    Some(file)
}
