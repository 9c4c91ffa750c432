//! The shaders that one card has compiled.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::card::Card;
use super::classes::Classes;
use super::schedule;
use super::trial::{TrialStrip, trials};
use crate::runtime::{Cancel, Result, Watch};
use crate::units::{ODD, Unit};

/// Names a shader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ShaderKey {
    /// The number of odd rows, which names the class.
    pub class: u32,
    /// How many rows its frontiers lack, for the strips that overflowed deeper ones.
    pub shallower: u32,
}

pub(super) struct Shader {
    pub pipeline: wgpu::ComputePipeline,
    pub trials: Vec<TrialStrip>,
}

/// A slot is locked while its shader compiles.
type ShaderSlot = Mutex<Option<Arc<Shader>>>;

pub(super) struct Shaders {
    pub card: Card,
    slots: Mutex<HashMap<ShaderKey, Arc<ShaderSlot>>>,
}

impl Shaders {
    pub fn new(card: Card) -> Self {
        Self { card, slots: Mutex::default() }
    }

    /// Whether [`get`](Self::get) would return at once.
    pub fn is_ready(&self, key: ShaderKey) -> bool {
        self.slot(key).try_lock().is_ok_and(|shader| shader.is_some())
    }

    /// Compiles a shader unless that is done. `unit` is one of its class that has strips, and stands
    /// for the class if a sample finds no other.
    pub fn get(
        &self,
        classes: &Classes,
        key: ShaderKey,
        unit: Unit,
        stop: &Cancel,
    ) -> Result<Arc<Shader>> {
        let slot = self.slot(key);
        let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(shader) = &*slot {
            return Ok(shader.clone());
        }
        let (class, mut units) = (classes.get(key.class), classes.sample(key.class));
        if units.is_empty() {
            units.push(unit);
        }
        let trials = trials(class, &units, &mut Watch::start(stop)?)?;
        let source = schedule::source(class, &units, &self.card.sizing, key.shallower);
        let pipeline = self.card.compile(&source)?;
        Ok(slot.insert(Arc::new(Shader { pipeline, trials })).clone())
    }

    /// Compiles the shader that a count will need after that of `class`.
    pub fn compile_next(&self, classes: &Classes, class: u32, stop: &Cancel) {
        let key = ShaderKey { class: class + 1, shallower: 0 };
        if key.class < classes.scheme.lines().count(ODD)
            && let Some(&unit) = classes.sample(key.class).first()
        {
            // If the shader is needed, a failure comes up again then.
            let _ = self.get(classes, key, unit, stop);
        }
    }

    fn slot(&self, key: ShaderKey) -> Arc<ShaderSlot> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone()
    }
}
