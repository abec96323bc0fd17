use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Rating;
use crate::words::Lang;

/// Techniques that rest on one idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Family {
    /// One digit for a cell, or one cell for a digit.
    Singles,
    /// A digit confined to where a box and a line cross.
    LockedCandidates,
    /// As many cells of a house as digits to fill them.
    Subsets,
    /// A digit confined, in some lines, to as many crossing lines.
    Fish,
    /// Short chains of strong links on one digit.
    SingleDigit,
    /// A few cells with few candidates, one of which must hold a certain digit.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Cells of a house with one digit more than they can hold.
    AlmostLockedSets,
    /// One line of alternating strong and weak links.
    Chains,
    /// Chains that branch.
    ForcingChains,
}

impl Family {
    /// Every family, from the plainest.
    pub const ALL: &[Family] = &[
        Family::Singles,
        Family::LockedCandidates,
        Family::Subsets,
        Family::Fish,
        Family::SingleDigit,
        Family::Wings,
        Family::Uniqueness,
        Family::AlmostLockedSets,
        Family::Chains,
        Family::ForcingChains,
    ];

    /// What players call it.
    pub fn name(self, lang: Lang) -> &'static str {
        match self {
            Family::Singles => lang.pick("Singles", "排除与唯余"),
            Family::LockedCandidates => lang.pick("Locked candidates", "区块"),
            Family::Subsets => lang.pick("Subsets", "数组"),
            Family::Fish => lang.pick("Fish", "链列（鱼）"),
            Family::SingleDigit => lang.pick("Single-digit patterns", "同数结构"),
            Family::Wings => lang.pick("Wings", "翼"),
            Family::Uniqueness => lang.pick("Uniqueness", "唯一性"),
            Family::AlmostLockedSets => lang.pick("Almost locked sets", "待定数组"),
            Family::Chains => lang.pick("Chains", "链"),
            Family::ForcingChains => lang.pick("Forcing chains", "强制链"),
        }
    }
}

/// A technique's lowest rating, in tenths.
enum Difficulty {
    /// As the scale gives it.
    Scale(u8),
    /// Our own estimate, for a technique that the scale leaves out.
    Nominal(u8),
}

struct Entry {
    id: &'static str,
    family: Family,
    difficulty: Difficulty,
    en: &'static str,
    zh: &'static str,
}

macro_rules! techniques {
    ($($name:ident $id:literal $family:ident $kind:ident($tenths:literal) $en:literal $zh:literal;)*) => {
        /// A way to make progress. They are ordered by how hard a person finds them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $en] #[serde(rename = $id)] $name,)*
        }

        impl Technique {
            /// Every technique, from the easiest for a person.
            pub fn all() -> impl DoubleEndedIterator<Item = Technique> + ExactSizeIterator + Clone {
                [$(Technique::$name),*].iter().copied()
            }

            const fn entry(self) -> &'static Entry {
                const ENTRIES: &[Entry] = &[$(Entry {
                    id: $id,
                    family: Family::$family,
                    difficulty: Difficulty::$kind($tenths),
                    en: $en,
                    zh: $zh,
                }),*];
                &ENTRIES[self as usize]
            }
        }
    };
}

// In order of rating, but for the naked single: the scale assumes a player without notes, and to
// one with notes nothing is plainer.
techniques! {
    FullHouse "full-house" Singles Scale(10) "Last cell" "最后一格";
    HiddenSingleBox "hidden-single-box" Singles Scale(12) "Hidden single in a box" "宫排除";
    HiddenSingleLine "hidden-single-line" Singles Scale(15) "Hidden single in a line" "行列排除";
    NakedSingle "naked-single" Singles Scale(23) "Naked single" "唯余";
    DirectPointing "direct-pointing" LockedCandidates Scale(17) "Direct pointing" "宫区块排除";
    DirectClaiming "direct-claiming" LockedCandidates Scale(19) "Direct claiming" "行列区块排除";
    DirectHiddenPair "direct-hidden-pair" Subsets Scale(20) "Direct hidden pair" "数对占位";
    DirectHiddenTriple "direct-hidden-triple" Subsets Scale(25) "Direct hidden triple" "三数组占位";
    Pointing "pointing" LockedCandidates Scale(26) "Pointing" "宫区块";
    Claiming "claiming" LockedCandidates Scale(28) "Claiming" "行列区块";
    NakedPair "naked-pair" Subsets Scale(30) "Naked pair" "显性数对";
    XWing "x-wing" Fish Scale(32) "X-Wing" "二链列";
    HiddenPair "hidden-pair" Subsets Scale(34) "Hidden pair" "隐性数对";
    NakedTriple "naked-triple" Subsets Scale(36) "Naked triple" "显性三数组";
    Swordfish "swordfish" Fish Scale(38) "Swordfish" "三链列";
    HiddenTriple "hidden-triple" Subsets Scale(40) "Hidden triple" "隐性三数组";
    Skyscraper "skyscraper" SingleDigit Scale(40) "Skyscraper" "摩天楼";
    TwoStringKite "two-string-kite" SingleDigit Scale(41) "Two-string kite" "双线风筝";
    TurbotFish "turbot-fish" SingleDigit Scale(42) "Turbot fish" "多宝鱼";
    XyWing "xy-wing" Wings Scale(42) "XY-Wing" "XY 翼";
    EmptyRectangle "empty-rectangle" SingleDigit Nominal(43) "Empty rectangle" "空矩形";
    FinnedXWing "finned-x-wing" Fish Nominal(43) "Finned X-Wing" "带鳍二链列";
    SashimiXWing "sashimi-x-wing" Fish Nominal(43) "Sashimi X-Wing" "退化二链列";
    GroupedStrongLinks "grouped-strong-links" SingleDigit Scale(43) "Grouped strong links" "区块双强链";
    XyzWing "xyz-wing" Wings Scale(44) "XYZ-Wing" "XYZ 翼";
    WWing "w-wing" Wings Nominal(44) "W-Wing" "W 翼";
    RemotePair "remote-pair" Chains Nominal(44) "Remote pair" "远程数对";
    UniqueRectangle1 "unique-rectangle-1" Uniqueness Scale(45) "Unique rectangle, type 1" "唯一矩形 1 型";
    UniqueRectangle2 "unique-rectangle-2" Uniqueness Scale(45) "Unique rectangle, type 2" "唯一矩形 2 型";
    UniqueRectangle4 "unique-rectangle-4" Uniqueness Scale(45) "Unique rectangle, type 4" "唯一矩形 4 型";
    UniqueRectangle5 "unique-rectangle-5" Uniqueness Scale(45) "Unique rectangle, type 5" "唯一矩形 5 型";
    UniqueRectangle3 "unique-rectangle-3" Uniqueness Scale(45) "Unique rectangle, type 3" "唯一矩形 3 型";
    UniqueRectangle6 "unique-rectangle-6" Uniqueness Nominal(46) "Unique rectangle, type 6" "唯一矩形 6 型";
    HiddenRectangle "hidden-rectangle" Uniqueness Nominal(46) "Hidden rectangle" "隐性唯一矩形";
    UniqueLoop "unique-loop" Uniqueness Scale(46) "Unique loop" "唯一环";
    SimpleColouring "simple-colouring" SingleDigit Nominal(48) "Simple colouring" "单数染色";
    NakedQuad "naked-quad" Subsets Scale(50) "Naked quad" "显性四数组";
    Jellyfish "jellyfish" Fish Scale(52) "Jellyfish" "四链列";
    FinnedSwordfish "finned-swordfish" Fish Nominal(52) "Finned Swordfish" "带鳍三链列";
    SashimiSwordfish "sashimi-swordfish" Fish Nominal(53) "Sashimi Swordfish" "退化三链列";
    HiddenQuad "hidden-quad" Subsets Scale(54) "Hidden quad" "隐性四数组";
    ThreeStrongLinks "three-strong-links" SingleDigit Scale(54) "Three strong links" "三强链";
    WxyzWing "wxyz-wing" Wings Scale(55) "WXYZ-Wing" "WXYZ 翼";
    Bug1 "bug-1" Uniqueness Scale(56) "BUG, type 1" "全双值坟墓 1 型";
    Bug2 "bug-2" Uniqueness Scale(57) "BUG, type 2" "全双值坟墓 2 型";
    Bug4 "bug-4" Uniqueness Scale(57) "BUG, type 4" "全双值坟墓 4 型";
    Bug3 "bug-3" Uniqueness Scale(58) "BUG, type 3" "全双值坟墓 3 型";
    FinnedJellyfish "finned-jellyfish" Fish Nominal(58) "Finned Jellyfish" "带鳍四链列";
    SashimiJellyfish "sashimi-jellyfish" Fish Nominal(59) "Sashimi Jellyfish" "退化四链列";
    XChain "x-chain" Chains Nominal(60) "X-Chain" "同数链";
    XyChain "xy-chain" Chains Nominal(60) "XY-Chain" "双值格链";
    SueDeCoq "sue-de-coq" AlmostLockedSets Nominal(61) "Sue de Coq" "融合待定数组";
    VwxyzWing "vwxyz-wing" Wings Scale(62) "VWXYZ-Wing" "VWXYZ 翼";
    AlignedPairExclusion "aligned-pair-exclusion" AlmostLockedSets Scale(62) "Aligned pair exclusion" "对齐数对排除";
    XCycle "x-cycle" Chains Scale(65) "X-Cycle" "同数环";
    YCycle "y-cycle" Chains Scale(65) "Y-Cycle" "双值格环";
    ForcingXChain "forcing-x-chain" Chains Scale(66) "Forcing X-Chain" "同数强制链";
    Aic "aic" Chains Nominal(68) "Alternating inference chain" "交替推理链";
    AlsXz "als-xz" AlmostLockedSets Nominal(69) "ALS-XZ" "待定数组 XZ 法则";
    MixedCycle "mixed-cycle" Chains Scale(70) "Mixed cycle" "异数环";
    ForcingChain "forcing-chain" Chains Scale(70) "Forcing chain" "强制链";
    AlsXyWing "als-xy-wing" AlmostLockedSets Nominal(74) "ALS-XY-Wing" "待定数组 XY 翼";
    AlignedTripleExclusion "aligned-triple-exclusion" AlmostLockedSets Scale(75) "Aligned triple exclusion" "对齐三数组排除";
    Nishio "nishio" ForcingChains Scale(75) "Nishio" "西尾试数法";
    CellForcingChains "cell-forcing-chains" ForcingChains Scale(80) "Cell forcing chains" "单元格强制链";
    RegionForcingChains "region-forcing-chains" ForcingChains Scale(80) "Region forcing chains" "区域强制链";
    DynamicForcingChains "dynamic-forcing-chains" ForcingChains Scale(85) "Dynamic forcing chains" "动态强制链";
    DynamicPlus "dynamic-plus" ForcingChains Scale(90) "Dynamic chains with patterns" "增强动态强制链";
    NestedForcing "nested-forcing" ForcingChains Scale(95) "Nested forcing chains" "嵌套强制链";
    NestedMultiple "nested-multiple" ForcingChains Scale(100) "Nested multiple chains" "嵌套多重强制链";
    NestedDynamic "nested-dynamic" ForcingChains Scale(105) "Nested dynamic chains" "嵌套动态强制链";
}

impl Technique {
    /// Its name in files and on the command line, such as `naked-pair`.
    pub const fn id(self) -> &'static str {
        self.entry().id
    }

    /// What players call it.
    pub fn name(self, lang: Lang) -> &'static str {
        lang.pick(self.entry().en, self.entry().zh)
    }

    /// The family that it belongs to.
    pub const fn family(self) -> Family {
        self.entry().family
    }

    /// Whether the rating scale uses it. The others serve hints and lessons alone.
    pub const fn on_scale(self) -> bool {
        matches!(self.entry().difficulty, Difficulty::Scale(_))
    }

    /// The rating of its simplest form; an estimate for a technique that is not on the scale.
    pub const fn base_rating(self) -> Rating {
        let (Difficulty::Scale(tenths) | Difficulty::Nominal(tenths)) = self.entry().difficulty;
        Rating::from_tenths(tenths)
    }
}

/// The text is no technique's id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no technique has the id {0:?}")]
pub struct ParseTechniqueError(String);

impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(id: &str) -> Result<Technique, ParseTechniqueError> {
        let found = Technique::all().find(|technique| technique.id() == id);
        found.ok_or_else(|| ParseTechniqueError(id.to_owned()))
    }
}

impl fmt::Display for Technique {
    /// Writes the id.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
