api: torch.utils.data.get_worker_info
description:
  zh: 在 `DataLoader` 的子进程里返回它的编号、进程总数等信息，在主进程里返回 `None`。
  en: In a `DataLoader` worker, returns its number, the number of workers and more; in the main process, `None`.
signature: ()
paddle:
  api: paddle.io.get_worker_info
  signature: ()
examples:
  - title:
      zh: 在子进程之间划分数据流
      en: Sharing a stream among workers
    torch: |-
      class Shard(torch.utils.data.IterableDataset):
          def __iter__(self):
              info = torch.utils.data.get_worker_info()
              return iter(range(info.id, 6, info.num_workers))

      loader = torch.utils.data.DataLoader(Shard(), batch_size=3, num_workers=2)
      result = sorted(batch.tolist() for batch in loader)
    paddle: |-
      class Shard(paddle.io.IterableDataset):
          def __iter__(self):
              info = paddle.io.get_worker_info()
              return iter(range(info.id, 6, info.num_workers))

      loader = paddle.io.DataLoader(Shard(), batch_size=3, num_workers=2)
      result = sorted(batch.tolist() for batch in loader)
  - title:
      zh: 在主进程里
      en: In the main process
    torch: result = torch.utils.data.get_worker_info() is None
    paddle: result = paddle.io.get_worker_info() is None
