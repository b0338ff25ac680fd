//! The plans that operations keep with a pattern, at most one of each type.

use std::any::Any;

use once_cell::sync::OnceCell;
use respar_runtime::Result;

/// A list that only grows, so that finding a plan takes no lock and lends it for as long as the cache lives.
#[derive(Default)]
pub(crate) struct PlanCache(OnceCell<Box<Link>>);

struct Link {
    /// A `OnceCell` of one plan's type. Planning holds up only those who need that plan.
    cell: Box<dyn Any + Send + Sync>,
    rest: PlanCache,
}

impl PlanCache {
    pub fn get<P: Any>(&self) -> Option<&P> {
        let mut links = std::iter::successors(self.0.get(), |link| link.rest.0.get());
        links.find_map(|link| link.cell.downcast_ref::<OnceCell<P>>())?.get()
    }

    /// Calls `plan` unless there is a plan of its type. An error is not kept.
    pub fn get_or_plan<P: Any + Send + Sync>(&self, plan: impl FnOnce() -> Result<P>) -> Result<&P> {
        self.cell().get_or_try_init(plan)
    }

    /// Keeps `plan` unless there is a plan of its type.
    pub fn keep<P: Any + Send + Sync>(&self, plan: P) {
        self.cell().get_or_init(|| plan);
    }

    fn cell<P: Any + Send + Sync>(&self) -> &OnceCell<P> {
        let link =
            self.0.get_or_init(|| Box::new(Link { cell: Box::new(OnceCell::<P>::new()), rest: Self::default() }));
        link.cell.downcast_ref().unwrap_or_else(|| link.rest.cell())
    }
}

#[cfg(test)]
mod tests {
    use respar_runtime::error;

    use super::*;

    #[test]
    fn each_type_is_planned_once_and_errors_are_not_kept() {
        let cache = PlanCache::default();
        assert!(cache.get_or_plan::<u8>(|| Err(error!(OutOfMemory, "no room"))).is_err());
        assert_eq!(cache.get::<u8>(), None);
        cache.keep("other");
        assert_eq!(cache.get_or_plan(|| Ok(1u8)).unwrap(), &1);
        assert_eq!(cache.get_or_plan(|| Ok(2u8)).unwrap(), &1);
        assert_eq!(cache.get::<&str>(), Some(&"other"));
        assert_eq!(cache.get::<u16>(), None);
    }

    #[test]
    fn a_plan_may_ask_for_another() {
        let cache = PlanCache::default();
        let outer = cache.get_or_plan(|| cache.get_or_plan(|| Ok(3u8)).map(|&inner| u16::from(inner) + 1));
        assert_eq!(outer.unwrap(), &4);
    }
}
