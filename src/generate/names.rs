//! The names of kinds, levels and symmetries, and why a puzzle could not be made.

use super::{GenerateError, Kind, Level, Symmetry};
use crate::lang::{Lang, say};
use crate::rules::{Cell, CellSet, Constraint, Regions, Variant};

impl Kind {
    /// What players call it.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Kind::Classic => lang.pick("Classic", "标准数独"),
            Kind::Diagonal => lang.pick("Diagonal", "对角线数独"),
            Kind::Windoku => lang.pick("Windoku", "窗口数独"),
            Kind::Jigsaw => lang.pick("Jigsaw", "不规则数独"),
            Kind::Killer => lang.pick("Killer", "杀手数独"),
            Kind::AntiKnight => lang.pick("Anti-knight", "无马数独"),
            Kind::Thermo => lang.pick("Thermo", "温度计数独"),
            Kind::Arrow => lang.pick("Arrow", "箭头数独"),
            Kind::Kropki => lang.pick("Kropki", "黑白点数独"),
            Kind::Consecutive => lang.pick("Consecutive", "连续数独"),
            Kind::OddEven => lang.pick("Odd-even", "奇偶数独"),
        }
    }

    /// Its own rule, as a board of this kind states it.
    pub fn rule(self, lang: Lang) -> String {
        let cells = [Cell::at(0), Cell::at(1)];
        let ([first, second], white) = (cells, Constraint::Difference { cells, by: 1 });
        let constraints = match self {
            Kind::Classic => return Regions::Boxes { height: 3 }.statement(lang),
            Kind::Jigsaw => return Regions::Jigsaw(Vec::new()).statement(lang),
            Kind::Diagonal => Variant::plain(9).with_diagonals().constraints,
            Kind::Windoku => Variant::plain(9).with_windows().constraints,
            Kind::Killer => vec![Constraint::Cage { cells: CellSet::of(first), sum: Some(1) }],
            Kind::AntiKnight => vec![Constraint::AntiKnight],
            Kind::Thermo => vec![Constraint::Thermometer(cells.into())],
            Kind::Arrow => {
                vec![Constraint::Arrow { bulb: vec![first], start: first, shaft: vec![second] }]
            }
            // Its three statements would not fit the status line.
            Kind::Kropki => {
                return say!(
                    lang,
                    "White dot: consecutive digits. Black dot: one is double the other. No dot on a shared side: neither.",
                    "白点两侧相差 1，黑点两侧成 2 倍关系；上下或左右相邻而没有圆点的两格，两者都不是。"
                );
            }
            Kind::Consecutive => vec![white, Constraint::NonConsecutive],
            Kind::OddEven => vec![Constraint::Odd(first), Constraint::Even(second)],
        };
        Variant::plain(9).with(constraints).further_statements(lang).join(lang.pick(" ", ""))
    }
}

impl Level {
    /// What players call it.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Level::Easy => lang.pick("Easy", "简单"),
            Level::Medium => lang.pick("Medium", "中等"),
            Level::Hard => lang.pick("Hard", "困难"),
            Level::Expert => lang.pick("Expert", "专家"),
            Level::Master => lang.pick("Master", "大师"),
            Level::Extreme => lang.pick("Extreme", "极限"),
        }
    }
}

impl Symmetry {
    /// What players call it.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Symmetry::None => lang.pick("None", "不对称"),
            Symmetry::Rotational => lang.pick("Rotational", "中心对称"),
            Symmetry::Mirror => lang.pick("Mirror", "左右对称"),
            Symmetry::Diagonal => lang.pick("Diagonal", "对角线对称"),
        }
    }
}

impl GenerateError {
    /// What went wrong, as a sentence for the player.
    pub fn message(&self, lang: Lang) -> String {
        match *self {
            GenerateError::UnmetRating { level: None } => say!(
                lang,
                "This request cannot be met: no puzzle has a rating in that range.",
                "无法满足要求：没有题目的难度在这个范围内。"
            ),
            GenerateError::UnmetRating { level: Some(level) } => {
                let name = level.name(lang);
                say!(
                    lang,
                    "This request cannot be met: no {name} puzzle has a rating in that range.",
                    "无法满足要求：“{name}”级别没有难度在这个范围内的题目。"
                )
            }
            GenerateError::UnmetTechnique { technique, ceiling } => {
                let name = technique.name(lang);
                say!(
                    lang,
                    "This request cannot be met: no puzzle rated {ceiling} or less needs {name}.",
                    "无法满足要求：难度不超过 {ceiling} 的题目用不到“{name}”。"
                )
            }
            GenerateError::UnmetAfter { attempts } => say!(
                lang,
                "This request could not be met in {attempts} attempts. Such puzzles are very rare, if there are any: ask for less.",
                "尝试了 {attempts} 次，仍未找到符合要求的题目。这样的题目即使存在也极少见，请放宽条件。"
            ),
            GenerateError::NoSuchSize { kind, size } => {
                let sizes: Vec<String> = kind.sizes().iter().map(usize::to_string).collect();
                let (name, sizes) = (kind.name(lang), sizes.join(lang.pick(", ", "、")));
                say!(
                    lang,
                    "{name} puzzles are not made in size {size}. The sizes are: {sizes}.",
                    "{name}没有 {size}×{size} 的题目。可选的大小：{sizes}。"
                )
            }
            GenerateError::NoSuchLevel { kind, size, level } => {
                let levels: Vec<&str> =
                    kind.levels(size).iter().map(|level| level.name(lang)).collect();
                let (name, level) = (kind.name(lang), level.name(lang));
                let levels = levels.join(lang.pick(", ", "、"));
                say!(
                    lang,
                    "{name} {size}×{size} has no {level} level. Its levels are: {levels}.",
                    "{size}×{size} 的{name}没有“{level}”级别。可选的级别：{levels}。"
                )
            }
            GenerateError::UnusedTechnique { kind, technique } => {
                let (name, technique) = (kind.name(lang), technique.name(lang));
                say!(
                    lang,
                    "This request cannot be met: {name} puzzles of this size never use {technique}.",
                    "无法满足要求：这种大小的{name}用不到{technique}。"
                )
            }
            GenerateError::OutOfReach { technique } => {
                let name = technique.name(lang);
                say!(
                    lang,
                    "This request cannot be met: the puzzles that Jiugong makes yield to easier techniques than {name}. Its lesson has positions to practise on.",
                    "无法满足要求：生成的题目用比“{name}”更简单的技巧就能解开。可以到它的教程里练习。"
                )
            }
            GenerateError::Cancelled => say!(lang, "Cancelled.", "已取消。"),
        }
    }
}
