import { Bug } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { errorMessage } from '@/lib/core/document/wording';
import { Button } from './button';
import { EmptyState } from './notice';

interface State {
  failure?: string;
}

/** Keeps one view's crash from taking the others down. */
export class ViewBoundary extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { failure: errorMessage(error) };
  }

  override render(): ReactNode {
    if (this.state.failure === undefined) return this.props.children;
    return (
      <EmptyState icon={Bug} title="This view stopped working">
        <p>Your text is not affected. {this.state.failure}</p>
        <Button onClick={() => this.setState({ failure: undefined })}>Try again</Button>
      </EmptyState>
    );
  }
}
