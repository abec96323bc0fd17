//! The one table of commands. Menus, keys, tooltips and help are all made from it.

use crate::words::app::Phrase;

/// Whether a command can run, and whether what it switches is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    pub enabled: bool,
    pub checked: bool,
}

impl Availability {
    pub const ENABLED: Availability = Availability::when(true);
    pub const DISABLED: Availability = Availability::when(false);

    pub const fn when(enabled: bool) -> Availability {
        Availability { enabled, checked: false }
    }

    pub const fn switch(checked: bool) -> Availability {
        Availability { enabled: true, checked }
    }
}

/// A key that runs a command. A letter is in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Plain(char),
    Control(char),
    ControlShift(char),
}

/// The keys that type nothing, by the characters that Slint gives them.
pub mod key {
    pub const BACKSPACE: char = '\u{8}';
    pub const ENTER: char = '\n';
    pub const ESCAPE: char = '\u{1b}';
    pub const DELETE: char = '\u{7f}';
    pub const F1: char = '\u{f704}';
    pub const HOME: char = '\u{f729}';
    pub const END: char = '\u{f72b}';
    pub const PAGE_UP: char = '\u{f72c}';
    pub const PAGE_DOWN: char = '\u{f72d}';
}

/// Calls `$with!` on the table. A row is a command, its name in each language, and its keys; of
/// commands with the same key, the first that the page on show takes is run.
#[macro_export]
#[doc(hidden)]
macro_rules! with_commands {
    ($with:ident) => {
        $with! {
            NewGame "New game" "新游戏" [Control('n')],
            ChoosePuzzle "Choose a puzzle…" "选择题型…" [],
            NewMasterGame "New Master game" "新游戏：大师" [],
            NewExtremeGame "New Extreme game" "新游戏：极限" [],
            DailyPuzzle "Today’s puzzle" "今天的题" [],
            ShowCalendar "Daily puzzles" "每日一题" [],
            LoadSample "Load sample" "载入示例" [],
            ClearBoard "Type in a puzzle…" "录入题目…" [],
            EditClues "Edit the clues…" "修改已知数…" [],
            Restart "Restart" "重新开始" [],
            Pause "Pause" "暂停" [Plain('p')],
            ShowGames "Games" "游戏记录" [],
            ShowStatistics "Statistics" "统计" [],
            Open "Open…" "打开…" [Control('o')],
            OpenPicture "From a picture…" "从图片识别…" [],
            TakePhoto "Photograph a puzzle…" "拍照识别…" [],
            ShowPuzzles "List the opened puzzles" "查看打开的题目列表" [],
            ShowExport "Export…" "导出…" [Control('s')],
            ShowPrint "Print…" "打印…" [Control('p')],
            BackUp "Back up everything…" "备份全部记录…" [],
            Restore "Restore a backup…" "从备份恢复…" [],
            Quit "Quit" "退出" [Control('q')],

            Undo "Undo" "撤销" [Control('z')],
            Redo "Redo" "重做" [Control('y'), ControlShift('z')],
            Copy "Copy the board" "复制盘面" [Control('c')],
            Paste "Paste a puzzle" "粘贴题目" [Control('v')],
            EraseBack "Take back" "退格" [Plain(key::BACKSPACE)],
            Erase "Erase" "擦除" [Plain(key::BACKSPACE), Plain(key::DELETE)],
            NotesMode "Notes mode" "笔记模式" [Plain('n')],
            FillNotes "Fill in notes" "填入全部笔记" [Plain('a'), Plain('m')],
            AutoNotes "Auto notes" "自动笔记" [],
            NextTool "Next tool" "切换工具" [Plain(' ')],
            ColourNotes "Colour notes" "给笔记涂色" [],
            DrawLinks "Draw links" "画链" [Plain('k')],
            ClearMarkers "Clear colours and links" "清除涂色和链" [],
            SetCheckpoint "Set a checkpoint" "设置存档点" [],
            ShowCheckpoints "Back to a checkpoint…" "回到存档点…" [],
            Rewind "Back to before my first mistake" "回到第一次出错之前" [],

            Hint "Hint" "提示" [Plain('h')],
            Check "Check" "检查" [],
            Reveal "Reveal a cell" "提示一格" [],
            Solve "Solve" "显示答案" [],
            WalkThrough "Walk through the solution" "查看完整解法" [],
            ListSteps "List the steps available now" "列出当前可用的步骤" [],
            WhyNot "Why not this candidate?" "为什么不能填这个数？" [Plain('w')],
            Review "Review this game" "复盘本局" [],
            ShowCourse "Course" "课程" [],
            ShowLessons "All lessons" "全部技巧" [],

            ShowTimer "Timer" "计时器" [],
            Highlight "Highlight" "高亮" [Plain('f'), Plain('l')],
            HighlightPairs "Highlight cells with two candidates" "高亮只有两个候选数的格子" [],
            DigitFirst "Digit first" "先选数字再点格子" [],
            // Each language offers the other by its own name.
            OtherLanguage "简体中文" "English" [],
            ShowSettings "Settings" "设置" [Control(',')],
            ShowRules "Rules of this puzzle" "本题规则" [],
            ShowHelp "Rules and controls" "规则与操作" [Plain(key::F1)],
            ShowAbout "About" "关于" [],

            Back "Back" "返回" [Plain(key::ESCAPE)],
            DismissWarning "Dismiss the warning" "关闭警告" [],
            PreviousLink "Previous link" "上一环" [Plain('[')],
            NextLink "Next link" "下一环" [Plain(']')],
            CycleLinks "Next link" "下一环" [],
            CopyChain "Copy the chain" "复制这条链" [],
            FirstRow "First" "第一个" [Plain(key::HOME)],
            LastRow "Last" "最后一个" [Plain(key::END)],
            PreviousPage "Previous page" "上一页" [Plain(key::PAGE_UP)],
            NextPage "Next page" "下一页" [Plain(key::PAGE_DOWN)],
            Confirm "Yes" "确定" [],
            Cancel "Cancel" "取消" [],
            TypePath "Type a path" "输入路径" [],
            NextLevel "Next level" "下一个难度" [],
            SkipCell "Skip" "跳过" [Plain(' '), Plain('.')],
            NextEditorTool "Next tool" "切换工具" [Plain('t')],
            SizeAndRules "Size and rules…" "大小与规则…" [],
            Draw "Draw it" "画上" [],
            Done "Done" "完成" [],
            PlayDraft "Play it" "开始解题" [],
            LeaveEditor "Back to my game" "回到刚才的对局" [],
            LearnThis "Learn this" "学习此技巧" [],
            BeginCourse "I’m new" "我是新手" [],
            SkipBasics "I know the rules" "我懂规则" [],
            JustPlay "Just play" "直接玩" [],
            ContinueCourse "Continue" "继续学习" [],
            SkipUnit "Skip" "跳过" [],
            NextLesson "Next lesson" "下一课" [],
            Practise "Practise" "开始练习" [],
            ShowAnswer "Show me" "看答案" [Plain('h')],
            ApplyStep "Apply" "按此操作" [],
            FromMyBoard "From my board" "从我的盘面起" [],
            SkipSingles "Skip singles" "略过排除、唯余" [],
            OnlyThisTechnique "This technique" "只看此技巧" [],
            OnlyThisCell "This cell" "只看此格" [],
            NextMoment "Next moment" "下一个要点" [],
            RestoreCheckpoint "Go back here" "回到这里" [],
            PlayChosen "Play this one" "玩这道题" [],
            CopyExport "Copy" "复制" [],
            SaveExport "Save to a file…" "保存到文件…" [],
            SavePdf "Save as PDF…" "保存为 PDF…" [],
            AsGiven "Given" "已知数" [Plain('g')],
            AsEntry "Entry" "我填的" [Plain('e')],
            NextDoubt "Next" "下一个" [Plain(' ')],
            MoveCorners "Corners…" "调整四角…" [],
            ReadAgain "Read it" "识别" [],
        }
    };
}

macro_rules! declare {
    ($($command:ident $en:literal $zh:literal [$($keys:tt)*],)*) => {
        /// An action without an argument, which a menu, key or button can ask for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command {
            $($command),*
        }

        impl Command {
            pub const ALL: &[Command] = &[$(Command::$command),*];

            pub fn name(self) -> Phrase {
                match self {
                    $(Command::$command => Phrase($en, $zh)),*
                }
            }

            /// Menus and tooltips show the first that is no digit of the board.
            pub(super) fn shortcuts(self) -> &'static [Shortcut] {
                use Shortcut::{Control, ControlShift, Plain};
                match self {
                    $(Command::$command => &[$($keys)*]),*
                }
            }
        }
    };
}
with_commands!(declare);

/// A title on the menu bar, and its commands in groups.
pub struct Menu {
    pub title: Phrase,
    pub groups: &'static [&'static [Command]],
}

pub const MENUS: &[Menu] = {
    use Command::*;
    &[
        Menu {
            title: Phrase("Game", "游戏"),
            groups: &[
                &[NewGame, ChoosePuzzle, DailyPuzzle, ShowCalendar],
                &[LoadSample, ClearBoard, OpenPicture, TakePhoto],
                &[Restart, Pause],
                &[ShowGames, ShowStatistics, BackUp, Restore],
                &[Open, ShowPuzzles, ShowExport, ShowPrint],
                &[Quit],
            ],
        },
        Menu {
            title: Phrase("Edit", "编辑"),
            groups: &[
                &[Undo, Redo],
                &[Copy, Paste, EditClues],
                &[NextTool, NotesMode, FillNotes, AutoNotes, DrawLinks, ClearMarkers],
                &[SetCheckpoint, ShowCheckpoints, Rewind],
            ],
        },
        Menu {
            title: Phrase("Learn", "学习"),
            groups: &[
                &[Hint, Check, Reveal, Solve],
                &[WalkThrough, ListSteps, WhyNot, Review],
                &[ShowCourse, ShowLessons],
            ],
        },
        Menu {
            title: Phrase("View", "视图"),
            groups: &[
                &[Highlight, HighlightPairs],
                &[ShowTimer, DigitFirst],
                &[OtherLanguage, ShowSettings],
            ],
        },
        Menu { title: Phrase("Help", "帮助"), groups: &[&[ShowRules, ShowHelp, ShowAbout]] },
    ]
};
