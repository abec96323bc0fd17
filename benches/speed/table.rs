//! Printing Markdown tables a row at a time.

pub fn heading(title: &str, columns: &[&str]) {
    println!("\n### {title}\n\n| {} |", columns.join(" | "));
    println!("|---|{}", "---:|".repeat(columns.len() - 1));
}

pub fn row(cells: &[String]) {
    println!("| {} |", cells.join(" | "));
}

/// Three significant digits, with thousands as `k` and millions as `M`.
pub fn figure(value: f64) -> String {
    let (value, suffix) = match value {
        1e6.. => (value / 1e6, "M"),
        1e3.. => (value / 1e3, "k"),
        _ => (value, ""),
    };
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 3.0) as usize;
    format!("{value:.decimals$}{suffix}")
}

pub fn ratio(value: f64) -> String {
    format!("**{}×**", figure(value))
}

/// The cells for a peer's rate and our lead over it; dashes if the peer was not given.
pub fn comparison(ours: f64, theirs: Option<f64>) -> [String; 2] {
    theirs.map_or(["–".into(), "–".into()], |theirs| [figure(theirs), ratio(ours / theirs)])
}
