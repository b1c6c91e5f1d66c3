//! Waiting for the GPU without keeping the thread.
//!
//! WebGL2 answers a question, such as what a buffer holds or whether a shader compiled, only after
//! all the work that was sent before it, and keeps the thread meanwhile. A driver may take a second
//! over a batch of new draws. So there nothing is asked until the GPU has caught up.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_channel::oneshot::{Receiver, Sender, channel};

use super::Result;
use super::pace::give_way;
use super::text::GpuError;

type Mapped = std::result::Result<(), wgpu::BufferAsyncError>;

pub struct Mapper {
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// Whether a question keeps the thread until earlier work is done.
    questions_block: bool,
    /// Buffers that are mapped together, once the GPU has filled them all.
    deferred: RefCell<Vec<(wgpu::Buffer, Sender<Mapped>)>>,
    unfilled: Arc<AtomicUsize>,
}

impl Mapper {
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, questions_block: bool) -> Self {
        Self {
            device: device.clone(),
            queue: queue.clone(),
            questions_block,
            deferred: RefCell::default(),
            unfilled: Arc::default(),
        }
    }

    /// Asks for a buffer that the last submission fills. The answer comes through [`Self::mapped`].
    pub fn map(&self, buffer: &wgpu::Buffer) -> Receiver<Mapped> {
        let (sender, receiver) = channel();
        if self.questions_block {
            let unfilled = self.unfilled.clone();
            unfilled.fetch_add(1, Ordering::Relaxed);
            self.queue.on_submitted_work_done(move || _ = unfilled.fetch_sub(1, Ordering::Relaxed));
            self.deferred.borrow_mut().push((buffer.clone(), sender));
        } else {
            map_now(buffer, sender);
        }
        receiver
    }

    pub async fn mapped(&self, answer: Receiver<Mapped>) -> Result<()> {
        self.wait_for(answer).await?.map_err(|_| GpuError::ReadFailed)
    }

    /// Waits until a question about a shader would be answered at once.
    pub async fn catch_up(&self) -> Result<()> {
        if !self.questions_block {
            return Ok(());
        }
        let (sender, receiver) = channel();
        self.queue.on_submitted_work_done(move || _ = sender.send(()));
        self.wait_for(receiver).await
    }

    async fn wait_for<T>(&self, mut answer: Receiver<T>) -> Result<T> {
        loop {
            self.poll()?;
            if self.unfilled.load(Ordering::Relaxed) == 0 && !self.deferred.borrow().is_empty() {
                self.deferred.take().into_iter().for_each(|(buffer, to)| map_now(&buffer, to));
                self.poll()?;
            }
            match answer.try_recv().map_err(|_| GpuError::ReadFailed)? {
                Some(answer) => return Ok(answer),
                None => give_way().await,
            }
        }
    }

    fn poll(&self) -> Result<()> {
        self.device.poll(wgpu::PollType::Poll).map(drop).map_err(|_| GpuError::ReadFailed)
    }
}

fn map_now(buffer: &wgpu::Buffer, sender: Sender<Mapped>) {
    buffer.map_async(wgpu::MapMode::Read, .., move |result| drop(sender.send(result)));
}
