api: torch.margin_ranking_loss
description:
  zh: 成对排序损失，即 `max(0, margin - target * (input1 - input2))`。
  en: Pairwise ranking loss, `max(0, margin - target * (input1 - input2))`.
signature: (input1, input2, target, margin=0.0, reduction=0)
paddle:
  api: paddle.nn.functional.margin_ranking_loss
  signature: (input, other, label, margin=0.0, reduction='mean', name=None)
params:
  - torch: input1
    paddle: input
    note:
      zh: 每对中第一项的分数。
      en: The score of the first item of each pair.
  - torch: input2
    paddle: other
    note:
      zh: 每对中第二项的分数。
      en: The score of the second item of each pair.
  - torch: target
    paddle: label
    note:
      zh: 1 表示第一项应排在前面，-1 表示相反。
      en: 1 if the first item should rank higher, and -1 if the second should.
  - torch: margin
    paddle: margin
    note:
      zh: 两个分数至少应相差多少。
      en: How far apart the scores should at least be.
  - torch: reduction
    paddle: reduction
    differs: type
    note:
      zh: 汇总方式的编号：0（默认）不汇总，1 取平均，2 求和。
      en: 'The reduction as a number: 0, the default, for none, 1 for the mean, 2 for the sum.'
    set: "'none'"
    convert: ('none', 'mean', 'sum')[reduction]
examples:
  - for: [reduction]
    setup: a, b, y = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.5]), torch.tensor([1.0, -1.0])
    torch: result = torch.margin_ranking_loss(a, b, y, reduction=2)
    paddle: result = paddle.nn.functional.margin_ranking_loss(a, b, y, reduction='sum')
  - title:
      zh: 默认不汇总
      en: No reduction by default
    note:
      zh: PyTorch 的类型存根把默认值写成 1，实际是 0。
      en: The type stubs of PyTorch give the default as 1, but it is 0.
    setup: a, b, y = torch.tensor([0.5, 2.0]), torch.tensor([1.0, 1.5]), torch.tensor([1.0, -1.0])
    torch: result = torch.margin_ranking_loss(a, b, y)
    paddle: result = paddle.nn.functional.margin_ranking_loss(a, b, y, reduction='none')
caveats:
  - shared: integer_ranking_target
    example:
      setup: |-
        a, b = torch.tensor([0.2, 0.9]), torch.tensor([0.5, 0.1])
        target = torch.tensor([1, -1])
      torch: result = torch.margin_ranking_loss(a, b, target)
      paddle: result = F.margin_ranking_loss(a, b, target, reduction='none')
    fix: {arguments: {target: 'promoted(target, input1)'}}
  - shared: hinge_of_nan
    example:
      setup: x, y = torch.tensor([float('nan')]), torch.tensor([-1.0])
      torch: result = torch.margin_ranking_loss(x, y, y)
      paddle: result = paddle.nn.functional.margin_ranking_loss(x, y, y, reduction='none')
  - shared: loss_of_0d_input
    example:
      setup: x, y = torch.tensor(0.5), torch.tensor(1.0)
      torch: result = torch.margin_ranking_loss(x, y, y, margin=1.0)
      paddle: result = paddle.nn.functional.margin_ranking_loss(x, y, y, margin=1.0, reduction='none')
  - shared: integer_ranking_scores
    example:
      setup: a, b, y = torch.tensor([5, 2]), torch.tensor([6, 1]), torch.tensor([1.0, -1.0])
      torch: result = torch.margin_ranking_loss(a, b, y)
      paddle: result = paddle.nn.functional.margin_ranking_loss(a, b, y, reduction='none')
    remedy: result = paddle.nn.functional.margin_ranking_loss(a.astype(y.dtype), b.astype(y.dtype), y, reduction='none')
