api: torch.cuda.current_solver_handle
description:
  zh: 当前的 cuSOLVER 句柄。
  en: The current cuSOLVER handle.
state: missing
reason:
  zh: Paddle 的 Python 接口不提供这种 CUDA 底层对象。需要时在 `paddle.utils.cpp_extension` 编译的自定义算子中直接调用 CUDA。
  en: Paddle's Python interface does not offer this low-level CUDA object. If you need it, call CUDA from a custom operator built with `paddle.utils.cpp_extension`.
signature: ()
