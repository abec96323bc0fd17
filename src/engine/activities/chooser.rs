//! Choosing a kind of puzzle, its size and its level.

use super::lesson::LessonPage;
use super::new_game;
use super::parts::form::Fields;
use super::prelude::*;
use crate::coach::Topic;
use crate::engine::input::Selecting;
use crate::engine::order::Order;
use crate::engine::screen::{ChooserPage, KindTile};
use crate::generate::{Kind, Level, Symmetry};
use crate::rules::{Puzzle, Rules};
use crate::words::app::dotted;

register! {
    commands {
        ChoosePuzzle command_choose_puzzle [] => open,
    }
    jobs { make_samples }
}

/// A tile: some kinds that are alike, or some of the classic sizes under a name of their own.
struct Offer {
    kinds: &'static [Kind],
    own: Option<(Phrase, &'static [usize])>,
    /// The size that is pictured, and chosen at first.
    usual_size: usize,
}

const OFFERS: [Offer; 8] = [
    Offer::plain(msg::chooser_classic, &[9], 9),
    Offer::of(&[Kind::Killer]),
    Offer::of(&[Kind::Jigsaw]),
    Offer::of(&[Kind::Diagonal, Kind::Windoku, Kind::AntiKnight]),
    Offer::of(&[Kind::Thermo, Kind::Arrow]),
    Offer::of(&[Kind::Kropki, Kind::Consecutive, Kind::OddEven]),
    Offer::plain(msg::chooser_small, &[4, 6], 6),
    Offer::plain(msg::chooser_large, &[12, 16], 12),
];

impl Offer {
    const fn of(kinds: &'static [Kind]) -> Offer {
        Offer { kinds, own: None, usual_size: 9 }
    }

    const fn plain(name: Phrase, sizes: &'static [usize], usual_size: usize) -> Offer {
        Offer { kinds: &[Kind::Classic], own: Some((name, sizes)), usual_size }
    }

    fn holding(order: Order) -> &'static Offer {
        OFFERS.iter().find(|offer| offer.holds(order)).unwrap_or(&OFFERS[0])
    }

    fn sizes(&self, kind: Kind) -> &'static [usize] {
        self.own.map_or(kind.sizes(), |(_, sizes)| sizes)
    }

    fn holds(&self, order: Order) -> bool {
        self.kinds.contains(&order.kind) && self.sizes(order.kind).contains(&order.size)
    }

    fn sample(&self, kind: Kind) -> Order {
        Order::nearest(kind, self.usual_size, Level::Medium)
    }
}

struct KindChooser {
    order: Order,
    /// A classic 9×9 can be a starter, which is below every level.
    wants_starter: bool,
    /// A puzzle to picture each kind of each offer, once they are made.
    samples: Vec<Puzzle>,
    sampling: Job<Vec<Puzzle>>,
}

fn sample_orders() -> impl Iterator<Item = Order> {
    OFFERS.iter().flat_map(|offer| offer.kinds.iter().map(|&kind| offer.sample(kind)))
}

fn make_samples((): &(), cancel: &Cancel) -> Result<Vec<Puzzle>, Cancelled> {
    let made = sample_orders().map(|order| order.make(Symmetry::None, 0, cancel));
    Ok(made.map_while(Result::ok).map(|made| made.puzzle).collect())
}

/// It starts from what New game would make.
fn open(shell: &mut Shell) {
    let order = Order::of_settings(&shell.services.settings);
    let sampling = shell.services.start(make_samples, ());
    shell.open_in(
        Place::Play,
        KindChooser { order, wants_starter: false, samples: Vec::new(), sampling },
    );
}

impl KindChooser {
    fn choose_tile(&mut self, index: usize) {
        if let Some(offer) = OFFERS.get(index).filter(|offer| !offer.holds(self.order)) {
            self.wants_starter = false;
            self.order = Order::nearest(offer.kinds[0], offer.usual_size, self.order.level);
        }
    }

    /// It pictures the chosen one of its kinds, and names the others beneath.
    fn tile(&self, offer: &Offer, lang: Lang) -> KindTile {
        let chosen = offer.holds(self.order);
        let kind = if chosen { self.order.kind } else { offer.kinds[0] };
        let sample = sample_orders().zip(&self.samples).find(|&(it, _)| it == offer.sample(kind));
        let board = sample.map_or_else(
            || ShownBoard::blank(Rules::classic()),
            |(_, sample)| {
                ShownBoard::of_digits(sample.rules(), sample.givens(), sample.givens().filled())
            },
        );
        let name = offer.own.map_or(kind.name(lang), |(name, _)| name.text(lang));
        let others = match offer.own {
            Some((_, sizes)) => {
                dotted(sizes.iter().map(|size| Some(say!(lang, board_size, size = *size))))
            }
            None => {
                dotted(offer.kinds.iter().map(|&it| (it != kind).then(|| it.name(lang).into())))
            }
        };
        KindTile { name, others, board, chosen }
    }
}

/// Returns the order, and whether a starter is wanted, as the fields leave them.
fn list(fields: &mut Fields, order: Order, wants_starter: bool) -> (Order, bool) {
    let (Order { mut kind, mut size, level }, offer) = (order, Offer::holding(order));
    let sizes = offer.sizes(kind).iter().copied();
    fields.one_of(msg::chooser_kind, &mut kind, offer.kinds.iter().copied(), Kind::name);
    fields.one_of(msg::chooser_size, &mut size, sizes, |size, lang| say!(lang, board_size, size));
    let starter = (order.kind == Kind::Classic && order.size == 9).then_some(None);
    let levels = starter.into_iter().chain(order.levels().iter().copied().map(Some));
    let mut chosen = starter.filter(|_| wants_starter).unwrap_or(Some(level));
    fields.one_of(msg::chooser_level, &mut chosen, levels, |level, lang| {
        level.map_or(msg::level_starter.text(lang), |level| level.name(lang))
    });
    (Order::nearest(kind, size, chosen.unwrap_or(level)), chosen.is_none())
}

impl Activity for KindChooser {
    fn handle(&mut self, input: Input, services: &mut Services) -> Navigation {
        match input {
            Input::ChooseRow(index) => self.choose_tile(index),
            Input::Select(Selecting::Move { down, right }) => {
                let chosen = OFFERS.iter().position(|offer| offer.holds(self.order)).unwrap_or(0);
                let step = down.saturating_add(right) as isize;
                self.choose_tile(chosen.checked_add_signed(step).unwrap_or(chosen));
            }
            Input::Command(Command::PlayChosen) if self.wants_starter => {
                return Navigation::Run(Command::NewStarterGame);
            }
            Input::Command(Command::PlayChosen) => return new_game::play(self.order),
            Input::Command(Command::LearnThis) => {
                return LessonPage::open(Topic::of_kind(self.order.kind));
            }
            _ => {
                let mut fields = Fields::taking(&input, services.lang());
                (self.order, self.wants_starter) =
                    list(&mut fields, self.order, self.wants_starter);
            }
        }
        Navigation::Stay
    }

    fn offers(&self, command: Command) -> Option<Availability> {
        matches!(command, Command::PlayChosen | Command::LearnThis).then_some(Availability::ENABLED)
    }

    fn default_command(&self) -> Option<Command> {
        Some(Command::PlayChosen)
    }

    fn screen(&self, services: &Services) -> Screen {
        let lang = services.lang();
        let mut fields = Fields::showing(lang);
        list(&mut fields, self.order, self.wants_starter);
        let page = ChooserPage {
            tiles: OFFERS.iter().map(|offer| self.tile(offer, lang)).collect(),
            rule: self.order.kind.rule(lang),
            fields: fields.into_fields(),
        };
        Screen::Sheet(SheetScreen {
            title: msg::chooser_title.text(lang),
            content: Content::Chooser(page),
        })
    }

    fn collect(&mut self, _: &mut Services) -> Navigation {
        if let Some(samples) = self.sampling.take() {
            self.samples = samples;
        }
        Navigation::Stay
    }
}
