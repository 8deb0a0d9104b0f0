api: torch.utils.data.DistributedSampler
description:
  zh: 在数据并行训练中，给每个进程分配数据集的一份。
  en: Gives each process its share of a dataset in data-parallel training.
signature: (dataset, num_replicas=None, rank=None, shuffle=True, seed=0, drop_last=False)
paddle:
  api: paddle.io.DistributedBatchSampler
  signature: (dataset, batch_size, num_replicas=None, rank=None, shuffle=False, drop_last=False)
composite: true
by_keyword: true
params:
  - torch: dataset
    paddle: dataset
    note:
      zh: 要分配的数据集。
      en: The dataset to share out.
  - torch: num_replicas
    paddle: num_replicas
    note:
      zh: 参与训练的进程数，不指定时从分布式环境读取。
      en: The number of processes; read from the distributed environment if not given.
  - torch: rank
    paddle: rank
    note:
      zh: 当前进程的编号。
      en: The number of this process.
  - torch: shuffle
    paddle: shuffle
    note:
      zh: 是否打乱顺序。不调用 `set_epoch` 时，PyTorch 每轮顺序相同，Paddle 会自动更换。
      en: Whether to shuffle. Without `set_epoch`, PyTorch repeats one order every epoch, and Paddle changes it.
    set: 'True'
  - torch: seed
    action: rewrite
    note:
      zh: 各进程共用的打乱顺序的种子。
      en: The shuffling seed that all processes share.
  - torch: drop_last
    paddle: drop_last
    differs: usage
    note:
      zh: PyTorch 丢弃不能在进程间均分的样本；Paddle 总是补齐样本，丢弃的是最后一个不满的批次。
      en: PyTorch drops the samples that do not divide among the processes. Paddle always pads those, and drops a last batch that is not full.
  - paddle: batch_size
    note:
      zh: 每个进程每批的样本数，必填。原来给 `DataLoader` 传了就用那个值，没有传才取它的默认值。
      en: The samples in each process's batch; required. Use the value that the `DataLoader` was given, and its default only if it had none.
    set: '1'
prose:
  zh: Paddle 的采样器每次给出一整批下标：`batch_size` 要从 `DataLoader` 移到这里，采样器改由 `DataLoader` 的 `batch_sampler` 传入。
  en: 'Paddle''s sampler yields whole batches of indices: move `batch_size` here from the `DataLoader`, and pass the sampler as its `batch_sampler`.'
examples:
  - for: [seed]
    note:
      zh: Paddle 直接以轮次为种子，所以把 `seed` 加到轮次上；打乱的顺序与 PyTorch 不同。
      en: Paddle seeds with the epoch itself, so add `seed` to the epoch. The shuffled order is not PyTorch's.
    torch: |-
      dataset, epoch = range(8), 3
      sampler = torch.utils.data.DistributedSampler(dataset, num_replicas=2, rank=0, seed=42)
      loader = torch.utils.data.DataLoader(dataset, batch_size=2, sampler=sampler)
      sampler.set_epoch(epoch)
      result = len(loader)
    paddle: |-
      dataset, epoch = range(8), 3
      sampler = paddle.io.DistributedBatchSampler(dataset, batch_size=2, num_replicas=2, rank=0, shuffle=True)
      loader = paddle.io.DataLoader(dataset, batch_sampler=sampler)
      sampler.set_epoch(42 + epoch)
      result = len(loader)
  - title:
      zh: 各进程合起来覆盖整个数据集
      en: Together the processes cover the dataset
    note:
      zh: Paddle 的采样器给出整批的下标：`batch_size` 从 `DataLoader` 移到这里，采样器改由 `batch_sampler` 传入。
      en: "Paddle's sampler yields whole batches: `batch_size` moves here from the `DataLoader`, which takes the sampler as `batch_sampler`."
    torch: |-
      result = []
      for rank in range(2):
          sampler = torch.utils.data.DistributedSampler(range(8), num_replicas=2, rank=rank)
          sampler.set_epoch(3)
          loader = torch.utils.data.DataLoader(range(8), batch_size=2, sampler=sampler)
          result += [i for batch in loader for i in batch.tolist()]
      result = len(loader), sorted(result)
    paddle: |-
      result = []
      for rank in range(2):
          sampler = paddle.io.DistributedBatchSampler(range(8), batch_size=2, num_replicas=2, rank=rank, shuffle=True)
          sampler.set_epoch(3)
          loader = paddle.io.DataLoader(range(8), batch_sampler=sampler)
          result += [i for batch in loader for i in batch.tolist()]
      result = len(loader), sorted(result)
  - title:
      zh: 不同的种子给出不同的顺序
      en: Another seed gives another order
    note:
      zh: Paddle 直接以轮次为种子，所以把 `seed` 加到轮次上。
      en: Paddle seeds with the epoch itself, so add `seed` to the epoch.
    torch: |-
      def order(seed):
          sampler = torch.utils.data.DistributedSampler(range(20), 2, 0, seed=seed)
          sampler.set_epoch(3)
          return list(sampler)

      result = order(1) == order(1), order(1) == order(2)
    paddle: |-
      def order(seed):
          sampler = paddle.io.DistributedBatchSampler(range(20), 2, 2, 0, shuffle=True)
          sampler.set_epoch(seed + 3)
          return list(sampler)

      result = order(1) == order(1), order(1) == order(2)
  - for: [drop_last]
    title:
      zh: 丢弃不能均分的样本
      en: Dropping the samples that do not divide
    note:
      zh: 自己截去尾部再隔项切片，分到的样本与 PyTorch 完全相同。
      en: Cutting off the tail and slicing with a stride gives exactly PyTorch's samples.
    torch: |-
      sampler = torch.utils.data.DistributedSampler(range(9), num_replicas=2, rank=1, shuffle=False, drop_last=True)
      result = list(torch.utils.data.BatchSampler(sampler, batch_size=2, drop_last=False))
    paddle: |-
      size, num_replicas, rank = 9, 2, 1
      indices = range(size - size % num_replicas)[rank::num_replicas]
      result = list(paddle.io.BatchSampler(sampler=indices, batch_size=2))
caveats:
  - note:
      zh: PyTorch 把样本逐个轮流分给各进程，Paddle 按整批轮流分配，按进程交错地拼回预测结果时顺序会出错。可以把下标补齐到进程数的整数倍，再把 `indices[rank::num_replicas]` 交给 `paddle.io.BatchSampler`。
      en: PyTorch deals samples to the processes one at a time, and Paddle a batch at a time, so interleaving the processes' predictions gives the wrong order. Pad the indices to a multiple of the number of processes, and give `indices[rank::num_replicas]` to `paddle.io.BatchSampler`.
    inputs: [later-use]
    usual: true
    example:
      torch: |-
        sampler = torch.utils.data.DistributedSampler(range(9), num_replicas=2, rank=1, shuffle=False)
        result = list(torch.utils.data.BatchSampler(sampler, batch_size=2, drop_last=False))
      paddle: result = list(paddle.io.DistributedBatchSampler(range(9), batch_size=2, num_replicas=2, rank=1))
    remedy: |-
      indices = [*range(9), 0][1::2]
      result = list(paddle.io.BatchSampler(sampler=indices, batch_size=2))
