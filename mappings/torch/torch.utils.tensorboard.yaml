api: torch.utils.tensorboard
description:
  zh: TensorBoard 日志的写入工具。
  en: The tools that write TensorBoard logs.
state: missing
reason:
  zh: Paddle 不带 TensorBoard 的写入器。安装 tensorboardX 或 VisualDL，并把 Tensor 转成数字或 NumPy 数组再传入。
  en: Paddle comes with no TensorBoard writer. Install tensorboardX or VisualDL, and pass numbers or NumPy arrays in place of tensors.
