//! OpenEXR: the largest level of the first part.

use std::collections::BTreeMap;
use std::io::Cursor;

use exr::block::UncompressedBlock;
use exr::block::reader::{ChunksReader, Reader};
use exr::math::Vec2;
use exr::meta::attribute::{ChannelDescription, SampleType};

use super::sink::{Channel, Sample};
use super::{Opened, Result, Sink, check_memory, checked_size, damaged};
use crate::unity::text::textures::ImageFault;

/// A decompressor holds a block several times over.
const COPIES_OF_A_BLOCK: u64 = 4;

pub fn open(bytes: &[u8]) -> Result<Opened<'_>> {
    let reader = Reader::read_from_buffered(Cursor::new(bytes), false).map_err(damaged)?;
    let header = reader.headers().first().ok_or(ImageFault::NoPixels)?;
    let size = checked_size(header.layer_size.0, header.layer_size.1)?;
    let block = header.max_block_pixel_size();
    let block = checked_size(block.0, block.1)?;
    let pixel_bytes = header.channels.bytes_per_pixel as u64;
    check_memory(u64::from(block.element_product()) * pixel_bytes * COPIES_OF_A_BLOCK)?;
    let is_alone = header.channels.list.len() == 1;
    let channels: Vec<_> = header.channels.list.iter().map(|it| meaning(it, is_alone)).collect();
    if header.deep || channels.iter().all(|(_, channel)| *channel == Channel::Unused) {
        return Err(ImageFault::PixelFormat);
    }
    let has_alpha = channels.iter().any(|(_, channel)| *channel == Channel::Alpha);
    let across = size.x.div_ceil(block.x) as usize;

    let read = move |sink: &mut Sink| {
        let chunks =
            reader.filter_chunks(false, |_, _, it| it.layer == 0 && it.level == Vec2(0, 0));
        // Blocks may come in any order. Each waits, under its top row, until its band is next.
        let mut waiting = BTreeMap::<usize, Vec<UncompressedBlock>>::new();
        let mut held = 0;
        let mut next_row = 0;
        for block in chunks.map_err(damaged)?.sequential_decompressor(false) {
            let block = block.map_err(damaged)?;
            held += block.data.len() as u64;
            check_memory(held)?;
            waiting.entry(block.index.pixel_position.1).or_default().push(block);
            while waiting.get(&next_row).is_some_and(|band| band.len() == across) {
                let band = waiting.remove(&next_row).unwrap_or_default();
                held -= band.iter().map(|block| block.data.len() as u64).sum::<u64>();
                next_row += put_band(&band, &channels, sink)?;
            }
        }
        Ok(())
    };
    Ok(Opened { size, has_alpha, is_hdr: true, is_plain: false, read: Box::new(read) })
}

fn meaning(description: &ChannelDescription, is_alone: bool) -> (Sample, Channel) {
    let sample = match description.sample_type {
        SampleType::U32 => Sample::U32,
        SampleType::F16 => Sample::F16,
        SampleType::F32 => Sample::F32,
    };
    let channel = match &*description.name.to_string() {
        "R" => Channel::Red,
        "G" => Channel::Green,
        "B" => Channel::Blue,
        "A" => Channel::Alpha,
        name if name == "Y" || is_alone => Channel::Grey,
        _ => Channel::Unused,
    };
    (sample, channel)
}

/// Gives the number of rows. In a block, each row has one channel's samples after another's.
fn put_band(
    band: &[UncompressedBlock],
    channels: &[(Sample, Channel)],
    sink: &mut Sink,
) -> Result<usize> {
    let mut rests: Vec<_> = band.iter().map(|block| &block.data[..]).collect();
    let height = band.first().map_or(0, |block| block.index.pixel_size.1);
    for _ in 0..height {
        for (block, rest) in band.iter().zip(&mut rests) {
            for (sample, channel) in channels {
                let line = rest.split_off(..block.index.pixel_size.0 * sample.bytes());
                let line = line.ok_or(ImageFault::CutShort)?;
                sink.put(block.index.pixel_position.0, line, *sample, &[*channel]);
            }
        }
        sink.end_row();
    }
    Ok(height)
}
