api: torch._C
description:
  zh: PyTorch 的 C++ 扩展模块。
  en: PyTorch's C++ extension module.
state: missing
reason:
  zh: 这是 PyTorch 的 C++ 内部接口，Paddle 没有对应物。调节 JIT、记录用量的调用可以删去；其余的改用做同一件事的公开接口。
  en: This is PyTorch's private C++ interface, and Paddle has nothing that matches. Delete calls that tune the JIT or log usage; for the rest, use the public API that does the job.
