//! Reading real photos, enlarged to twelve megapixels.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;

use crate::Result;
use crate::corpus::Corpus;
use crate::measure::{jiugong, race};
use crate::table::{self, figure};

/// One picture in so many is taken.
const SPACING: usize = 8;

pub fn run(corpus: &Corpus) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("photo.jpg");
    let mut seconds = Vec::new();
    for path in corpus.photos()?.iter().step_by(SPACING) {
        let photo = image::open(path)?;
        let (width, height) =
            if photo.width() > photo.height() { (4000, 3000) } else { (3000, 4000) };
        let encoder = JpegEncoder::new_with_quality(
            std::io::BufWriter::new(std::fs::File::create(&file)?),
            92,
        );
        photo.resize_exact(width, height, FilterType::Triangle).write_with_encoder(encoder)?;
        let mut command = jiugong("scan", 1);
        command.arg(&file).stderr(std::process::Stdio::null());
        seconds.extend(race(&mut [command], 3)?.iter().map(|timing| timing.processor));
    }
    seconds.sort_by(f64::total_cmp);
    table::heading("A photo of 12 megapixels, seconds", &["Photos", "Median", "Longest"]);
    let [median, longest] = [seconds.len() / 2, seconds.len() - 1].map(|at| figure(seconds[at]));
    table::row(&[seconds.len().to_string(), median, longest]);
    Ok(())
}
