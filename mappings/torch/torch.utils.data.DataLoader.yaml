api: torch.utils.data.DataLoader
description:
  zh: 从数据集中取样并整理成批次，可以用多个进程并行读取。
  en: Draws samples from a dataset and collates them into batches, optionally in several processes.
signature: (dataset, batch_size=1, shuffle=None, sampler=None, batch_sampler=None, num_workers=0, collate_fn=None, pin_memory=False, drop_last=False, timeout=0, worker_init_fn=None, multiprocessing_context=None, generator=None, *, prefetch_factor=None, persistent_workers=False, pin_memory_device='', in_order=True)
paddle:
  api: paddle.io.DataLoader
  signature: (dataset, feed_list=None, places=None, return_list=True, batch_sampler=None, batch_size=1, shuffle=False, drop_last=False, collate_fn=None, num_workers=0, use_buffer_reader=True, reader_buffer_size=2, prefetch_factor=2, use_shared_memory=True, timeout=0, worker_init_fn=None, persistent_workers=False)
by_keyword: true
params:
  - torch: dataset
    paddle: dataset
    note:
      zh: 提供样本的数据集。
      en: The dataset that supplies the samples.
  - torch: batch_size
    paddle: batch_size
    note:
      zh: 每个批次的样本数，为 `None` 时不分批。
      en: The samples in each batch; `None` turns batching off.
    convert: batch_size if sampler is None else 1
  - torch: shuffle
    paddle: shuffle
    same_default: true
    note:
      zh: 是否在每一轮打乱样本的顺序。
      en: Whether the samples are shuffled every epoch.
  - torch: sampler
    action: rewrite
    note:
      zh: 逐个给出样本下标的采样器。
      en: A sampler that yields sample indices one by one.
  - torch: batch_sampler
    paddle: batch_sampler
    note:
      zh: 每次给出一整批下标的采样器；原来的 `sampler` 也要包装后由它传入。
      en: A sampler that yields a whole batch of indices at a time. A `sampler` is wrapped and passed here too.
    convert: batch_sampler if sampler is None else paddle.io.BatchSampler(sampler=sampler, batch_size=batch_size, drop_last=drop_last)
  - torch: num_workers
    paddle: num_workers
    note:
      zh: 读取数据的子进程数，为 0 时在主进程读取；Paddle 在 macOS 和 Windows 上总是按 0 处理。
      en: The number of worker processes; 0 loads in the main process. On macOS and Windows Paddle always uses 0.
  - torch: collate_fn
    paddle: collate_fn
    note:
      zh: 把一组样本合成一个批次的函数。
      en: A function that merges a list of samples into a batch.
  - torch: pin_memory
    action: drop
    note:
      zh: 是否把批次放进锁页内存，以加快向 GPU 的拷贝。
      en: Whether batches go into pinned memory, for faster copies to a GPU.
  - torch: drop_last
    paddle: drop_last
    note:
      zh: 是否丢弃最后一个不满的批次。
      en: Whether to drop a last batch that is not full.
    convert: drop_last and sampler is None
  - torch: timeout
    paddle: timeout
    note:
      zh: 等待子进程交出一个批次的最长秒数。
      en: The most seconds to wait for a batch from the workers.
  - torch: worker_init_fn
    paddle: worker_init_fn
    note:
      zh: 每个子进程启动时以其编号调用的函数。
      en: A function called in each worker as it starts, with the worker's number.
  - torch: multiprocessing_context
    action: unsupported
    note:
      zh: 子进程的启动方式，如 `'spawn'`。
      en: How workers are started, such as `'spawn'`.
  - torch: generator
    note:
      zh: 打乱顺序和生成子进程种子所用的随机数生成器。
      en: The generator used for shuffling and for the workers' seeds.
  - torch: prefetch_factor
    paddle: prefetch_factor
    same_default: true
    note:
      zh: 每个子进程预先读取多少个批次；Paddle 不接受 `None`。
      en: How many batches each worker loads ahead; Paddle refuses `None`.
  - torch: persistent_workers
    paddle: persistent_workers
    note:
      zh: 一轮结束后是否保留子进程。
      en: Whether the workers stay alive between epochs.
  - torch: pin_memory_device
    action: drop
    note:
      zh: 为哪个设备锁页，已弃用。
      en: The device to pin memory for; deprecated.
  - torch: in_order
    action: drop
    note:
      zh: 多进程读取时是否按顺序交付批次；Paddle 总是按顺序。
      en: Whether batches from several workers arrive in order; Paddle's always do.
  - paddle: feed_list
    note:
      zh: 静态图模式下接收数据的变量。
      en: The variables that receive the data in static graph mode.
  - paddle: places
    note:
      zh: 批次放到哪个设备上，不指定时为当前设备；PyTorch 的批次则留在 CPU 上。
      en: The device for the batches, by default the current one; PyTorch leaves its batches on the CPU.
  - paddle: return_list
    note:
      zh: 静态图模式下是否以列表而不是字典给出批次。
      en: Whether static graph mode gives a batch as a list instead of a dict.
  - paddle: use_buffer_reader
    note:
      zh: 是否异步地预取批次到设备上。
      en: Whether batches are prefetched to the device asynchronously.
  - paddle: reader_buffer_size
    note:
      zh: 异步预取多少个批次。
      en: How many batches are prefetched asynchronously.
  - paddle: use_shared_memory
    note:
      zh: 子进程是否通过共享内存传递数据。
      en: Whether workers pass data through shared memory.
prose:
  zh: 没有 `sampler` 时，`batch_size`、`batch_sampler` 和 `drop_last` 的值照常传入，不必转写。
  en: Without a `sampler`, pass the values of `batch_size`, `batch_sampler` and `drop_last` on unchanged.
examples:
  - title:
      zh: 按顺序分批
      en: Batches in order
    setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      dataset = torch.utils.data.TensorDataset(x, y)
      loader = torch.utils.data.DataLoader(dataset, batch_size=2)
      result = [(a.tolist(), b.tolist()) for a, b in loader]
    paddle: |-
      dataset = paddle.io.TensorDataset([x, y])
      loader = paddle.io.DataLoader(dataset, batch_size=2)
      result = [(a.tolist(), b.tolist()) for a, b in loader]
  - title:
      zh: 在子进程中读取
      en: Loading in a worker process
    note:
      zh: 样本是 NumPy 数组时不必关闭共享内存。
      en: Shared memory can stay on if the samples are NumPy arrays.
    setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      dataset = torch.utils.data.TensorDataset(x, y)
      loader = torch.utils.data.DataLoader(dataset, batch_size=2, drop_last=True, num_workers=1, generator=torch.Generator())
      result = [(a.tolist(), b.tolist()) for a, b in loader]
    paddle: |-
      dataset = paddle.io.TensorDataset([x, y])
      loader = paddle.io.DataLoader(dataset, batch_size=2, drop_last=True, num_workers=1, use_shared_memory=False)
      result = [(a.tolist(), b.tolist()) for a, b in loader]
  - for: [sampler, batch_sampler, batch_size, drop_last]
    title:
      zh: 使用自己的采样器
      en: With a sampler of your own
    note:
      zh: 把采样器连同 `batch_size` 和 `drop_last` 一起包进 `BatchSampler`。
      en: Wrap the sampler, with `batch_size` and `drop_last`, in a `BatchSampler`.
    torch: |-
      loader = torch.utils.data.DataLoader(range(5), batch_size=2, sampler=[4, 0, 3], drop_last=True)
      result = list(loader)
    paddle: |-
      batches = paddle.io.BatchSampler(sampler=[4, 0, 3], batch_size=2, drop_last=True)
      result = list(paddle.io.DataLoader(range(5), batch_sampler=batches))
  - for: [sampler, batch_sampler, batch_size, drop_last]
    title:
      zh: 对 `TensorDataset` 使用采样器
      en: A sampler over a `TensorDataset`
    setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      dataset = torch.utils.data.TensorDataset(x, y)
      loader = torch.utils.data.DataLoader(dataset, batch_size=2, sampler=[4, 0, 3], drop_last=True)
      result = [(a.tolist(), b.tolist()) for a, b in loader]
    paddle: |-
      dataset = paddle.io.TensorDataset([x, y])
      batches = paddle.io.BatchSampler(sampler=[4, 0, 3], batch_size=2, drop_last=True)
      loader = paddle.io.DataLoader(dataset, batch_sampler=batches)
      result = [(a.tolist(), b.tolist()) for a, b in loader]
  - title:
      zh: 自定义整理函数
      en: A collate function of your own
    setup: |-
      x = torch.arange(10).reshape(5, 2)
      y = torch.tensor([0, 1, 0, 1, 1])
    torch: |-
      def collate(samples):
          return {'x': torch.stack([x for x, _ in samples]), 'size': len(samples)}

      dataset = torch.utils.data.TensorDataset(x, y)
      result = list(torch.utils.data.DataLoader(dataset, batch_size=3, collate_fn=collate))
    paddle: |-
      def collate(samples):
          return {'x': paddle.stack([x for x, _ in samples]), 'size': len(samples)}

      dataset = paddle.io.TensorDataset([x, y])
      result = list(paddle.io.DataLoader(dataset, batch_size=3, collate_fn=collate))
  - title:
      zh: 固定随机的顺序
      en: Making the order reproducible
    torch: |-
      def draw():
          torch.manual_seed(0)
          return [int(i) for i in next(iter(torch.utils.data.DataLoader(range(20), batch_size=20, shuffle=True)))]

      result = draw() == draw()
    paddle: |-
      import numpy as np

      def draw():
          np.random.seed(0)
          return [int(i) for i in next(iter(paddle.io.DataLoader(range(20), batch_size=20, shuffle=True)))]

      result = draw() == draw()
caveats:
  - shared: numpy_generator_samples
    if: shuffle
    example:
      torch: |-
        def draw():
            torch.manual_seed(0)
            return [int(i) for i in next(iter(torch.utils.data.DataLoader(range(20), batch_size=20, shuffle=True)))]

        result = draw() == draw()
      paddle: |-
        def draw():
            paddle.seed(0)
            return [int(i) for i in next(iter(paddle.io.DataLoader(range(20), batch_size=20, shuffle=True)))]

        result = draw() == draw()
    remedy: |-
      def draw():
          np.random.seed(0)
          return [int(i) for i in next(iter(paddle.io.DataLoader(range(20), batch_size=20, shuffle=True)))]

      result = draw() == draw()
  - note:
      zh: 样本是 Tensor（如来自 `TensorDataset`）且 `num_workers` 大于 0 时，Paddle 的子进程有时会因段错误退出。让数据集返回 NumPy 数组，或设置 `use_shared_memory=False`。
      en: When the samples are tensors, as a `TensorDataset`'s are, and `num_workers` is above 0, Paddle's worker sometimes dies of a segmentation fault. Have the dataset return NumPy arrays, or pass `use_shared_memory=False`.
    if: num_workers > 0
    inputs: [later-use]
    when:
      device: cpu
  - note:
      zh: '`collate_fn` 返回 NumPy 数组时，PyTorch 原样交付，Paddle 会把它转成 Tensor。后续代码需要数组时，请调用 `numpy()`。'
      en: When `collate_fn` returns NumPy arrays, PyTorch hands them over as they are, and Paddle turns them into tensors. Call `numpy()` where later code needs an array.
    if: collate_fn is not None
    inputs: [later-use]
    example:
      setup: import numpy as np
      torch: result = type(next(iter(torch.utils.data.DataLoader([1, 2], batch_size=2, collate_fn=np.array)))) is np.ndarray
      paddle: result = type(next(iter(paddle.io.DataLoader([1, 2], batch_size=2, collate_fn=np.array)))) is np.ndarray
    remedy: result = type(next(iter(paddle.io.DataLoader([1, 2], batch_size=2, collate_fn=np.array))).numpy()) is np.ndarray
