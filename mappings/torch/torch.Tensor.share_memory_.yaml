api: torch.Tensor.share_memory_
description:
  zh: 把数据移入共享内存，供多个进程读写。
  en: Moves the data to shared memory, for several processes to read and write.
state: missing
reason:
  zh: Paddle 没有公开的对应方法。多个进程要写同一份数据时，在 `multiprocessing.shared_memory` 上建立 NumPy 数组；只读的数据可直接删除这个调用。
  en: Paddle has no public method for it. Where processes write to the same data, put a NumPy array on `multiprocessing.shared_memory`. For data that is only read, delete the call.
