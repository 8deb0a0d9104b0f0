api: torch.cuda.ComplexFloatStorage
description:
  zh: GPU 上 complex64 数据的存储。
  en: The storage of complex64 data on a GPU.
state: missing
reason:
  zh: Paddle 没有单独的存储对象。直接用相应数据类型的 Tensor；要共享数据就用视图。
  en: Paddle has no separate storage objects. Use a tensor of that data type, and views to share its data.
signature: (*args, device=None, dtype=None, wrap_storage=None, _internal=False)
