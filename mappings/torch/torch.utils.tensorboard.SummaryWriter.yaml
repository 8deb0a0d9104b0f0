api: torch.utils.tensorboard.SummaryWriter
description:
  zh: 写出供 TensorBoard 显示的日志。
  en: Writes logs for TensorBoard.
state: missing
reason:
  zh: Paddle 不带 TensorBoard 的写入器。安装 tensorboardX 或 VisualDL，并把 Tensor 转成数字或 NumPy 数组再传入。
  en: Paddle comes with no TensorBoard writer. Install tensorboardX or VisualDL, and pass numbers or NumPy arrays in place of tensors.
signature: (log_dir=None, comment='', purge_step=None, max_queue=10, flush_secs=120, filename_suffix='')
