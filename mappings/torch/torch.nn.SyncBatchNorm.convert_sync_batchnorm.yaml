api: torch.nn.SyncBatchNorm.convert_sync_batchnorm
description:
  zh: 把模型中所有的批归一化层换成同步批归一化层。
  en: Replaces every batch normalisation layer of a model with a synchronised one.
signature: (module, process_group=None)
paddle:
  api: paddle.nn.SyncBatchNorm.convert_sync_batchnorm
  signature: (layer)
params:
  - torch: module
    paddle: layer
    note:
      zh: 要转换的模型或单个层。
      en: The model, or single layer, to convert.
  - torch: process_group
    action: unsupported
    note:
      zh: 在哪个进程组内同步统计量，不指定时为全部进程。
      en: The process group within which statistics are shared; all processes by default.
examples:
  - torch: |-
      model = torch.nn.Sequential(torch.nn.BatchNorm2d(2), torch.nn.ReLU())
      model = torch.nn.SyncBatchNorm.convert_sync_batchnorm(model)
      result = [type(layer).__name__ for layer in model.children()]
    paddle: |-
      model = paddle.nn.Sequential(paddle.nn.BatchNorm2D(2), paddle.nn.ReLU())
      model = paddle.nn.SyncBatchNorm.convert_sync_batchnorm(model)
      result = [type(layer).__name__ for layer in model.children()]
caveats:
  - note:
      zh: 转换之后的模型在 Paddle 中不能在 CPU 上运行，因为同步批归一化没有 CPU 算子。在 CPU 上运行时，跳过这一步即可。
      en: In Paddle the converted model cannot run on a CPU, since synchronised batch normalisation has no CPU kernel. Skip this step on a CPU.
    when:
      device: cpu
    example:
      setup: x = torch.randn(2, 2, 2, 2)
      torch: result = torch.nn.SyncBatchNorm.convert_sync_batchnorm(torch.nn.BatchNorm2d(2)).eval()(x)
      paddle: result = paddle.nn.SyncBatchNorm.convert_sync_batchnorm(paddle.nn.BatchNorm2D(2)).eval()(x)
  - note:
      zh: 模型中有处于推理模式的层时，转换后 Paddle 的新层总是回到训练模式，PyTorch 则保持不变。请在转换之后对冻结的层重新调用 `eval()`。
      en: Where the model has layers in inference mode, Paddle's new layers start in training mode, while PyTorch keeps the mode. Call `eval()` on frozen layers again after converting.
    if: not all(layer.training for layer in module.modules())
    example:
      torch: result = torch.nn.SyncBatchNorm.convert_sync_batchnorm(torch.nn.BatchNorm2d(2).eval()).training
      paddle: result = paddle.nn.SyncBatchNorm.convert_sync_batchnorm(paddle.nn.BatchNorm2D(2).eval()).training
    remedy: result = paddle.nn.SyncBatchNorm.convert_sync_batchnorm(paddle.nn.BatchNorm2D(2).eval()).eval().training
