api: torch.nn.LinearCrossEntropyLoss
description:
  zh: 自带输出投影的交叉熵损失层。
  en: A cross-entropy loss that holds its own output projection.
signature: (in_features, num_classes, *, out_features=(), bias=False, device=None, dtype=None, reduction='mean', weight=None, ignore_index=None, label_smoothing=0.0, options=None)
prose:
  zh: 用一个线性层得到分数，再对分数求损失。
  en: Get the scores from a linear layer, then take the loss of them.
examples:
  - note:
      zh: 不直接用 Paddle 的 `cross_entropy`：它取平均时把标签为 `-100` 的样本也算进分母，在 CPU 上还把单个样本的损失截在 64 左右。
      en: 'Paddle’s `cross_entropy` is avoided: its mean counts samples labelled `-100` in the divisor, and on a CPU it caps a sample’s loss at about 64.'
    setup: x, labels = torch.randn(3, 4), torch.tensor([0, -100, 2])
    torch: result = torch.nn.LinearCrossEntropyLoss(4, 5)(x, labels)
    paddle: |-
      layer = paddle.compat.nn.Linear(4, 5, bias=False)
      logits = layer(x)
      log_probs = logits - paddle.logsumexp(logits, axis=1, keepdim=True)
      result = paddle.nn.functional.nll_loss(log_probs, labels)
caveats:
  - shared: linear_initialisation
    note:
      zh: 从头训练时，`paddle.compat.nn.Linear` 的初始权重按输出宽度缩放，PyTorch 按输入宽度：1024 → 4 的层分别取自 ±0.5 和 ±0.031。建层后需重新初始化。
      en: Training from scratch, `paddle.compat.nn.Linear` scales its first weights by the output’s width and PyTorch by the input’s, so a 1024 → 4 layer draws from ±0.5 instead of ±0.031. Initialise it again after building it.
    example:
      torch: |-
        source = torch.nn.LinearCrossEntropyLoss(1024, 4)
        result = round(float(source.linear.weight.detach().abs().max()), 2)
      paddle: |-
        layer = paddle.compat.nn.Linear(1024, 4, bias=False)
        layer.reset_parameters()  # as the constructor does
        result = round(float(layer.weight.detach().abs().max()), 2)
    remedy: |-
      layer = paddle.compat.nn.Linear(1024, 4, bias=False)
      bound = layer.in_features ** -0.5
      paddle.nn.init.uniform_(layer.weight, -bound, bound)
      result = round(float(layer.weight.detach().abs().max()), 2)
