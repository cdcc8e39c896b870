"""The references give PyTorch's values and gradients, on every input that the judge uses."""

import pytest
from torch_comparison import Autograd, assert_agrees, torch

functional = torch.nn.functional


class Adam:
    def __init__(self, lr, beta1, beta2, eps):
        self.param = torch.zeros(0, dtype=torch.float64)
        self.optimizer = torch.optim.Adam([self.param], lr, (beta1, beta2), eps)

    def step(self, params, grads):
        self.param.data = params
        self.param.grad = grads
        self.optimizer.step()
        return self.param


class Softmax(Autograd):
    def output(self, x):
        return functional.softmax(x, dim=1)


class CrossEntropy(Autograd):
    def output(self, logits, labels):
        return functional.cross_entropy(logits, labels)


class BatchNorm(Autograd):
    wanted = (0, 1, 2)

    def __init__(self, features, momentum, eps):
        self.layer = torch.nn.BatchNorm1d(features, eps, momentum, dtype=torch.float64)

    def output(self, x, gamma, beta, training):
        weights = {"weight": gamma, "bias": beta}
        return torch.func.functional_call(self.layer.train(training), weights, (x,))


class Conv2d(Autograd):
    wanted = (0, 1, 2)

    def output(self, x, w, b):
        return functional.conv2d(x, w, b, *self.settings)


PEERS = {
    "adam": Adam,
    "softmax": Softmax,
    "cross-entropy": CrossEntropy,
    "batch-norm": BatchNorm,
    "conv2d-backward": Conv2d,
}


@pytest.mark.parametrize("slug", PEERS)
def test_the_reference_agrees_with_pytorch(slug):
    assert_agrees(slug, PEERS[slug])


def test_a_different_formula_is_noticed():
    class DownTheColumns(Autograd):
        def output(self, x):
            return functional.softmax(x, dim=0)

    with pytest.raises(AssertionError):
        assert_agrees("softmax", DownTheColumns)
