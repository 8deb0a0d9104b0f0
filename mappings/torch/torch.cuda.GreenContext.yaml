api: torch.cuda.GreenContext
description:
  zh: 只占用部分计算单元的 CUDA 上下文。
  en: A CUDA context that takes only some of the multiprocessors.
state: missing
reason:
  zh: Paddle 的 Python 接口不提供这种 CUDA 底层对象。需要时在 `paddle.utils.cpp_extension` 编译的自定义算子中直接调用 CUDA。
  en: Paddle's Python interface does not offer this low-level CUDA object. If you need it, call CUDA from a custom operator built with `paddle.utils.cpp_extension`.
signature: (*, num_sms=None, sm_partition=None, workqueue_scope=None, workqueue_concurrency_limit=None, device_id=None)
