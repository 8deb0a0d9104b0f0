api: torch.distributions.CatTransform
description:
  zh: 把一个维度分成几段，对各段分别施加不同的变换。
  en: Splits a dimension into parts and applies a different transform to each.
signature: (tseq, dim=0, lengths=None, cache_size=0)
examples:
  - setup: x = torch.tensor([[0.5, -1.0, 2.0], [1.5, 0.2, -0.3]])
    torch: |-
      transforms = [torch.distributions.ExpTransform(), torch.distributions.TanhTransform()]
      result = torch.distributions.CatTransform(transforms, dim=1, lengths=[1, 2])(x)
    paddle: |-
      transforms = [paddle.distribution.ExpTransform(), paddle.distribution.TanhTransform()]
      parts = paddle.split(x, [1, 2], axis=1)
      result = paddle.concat([t(part) for t, part in zip(transforms, parts)], axis=1)
