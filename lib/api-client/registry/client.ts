import { byteLength, formatBytes } from '@/lib/core/document/limits';
import { ApiError, askApi } from '../call-api';
import {
  bundleSchema,
  lookupSchema,
  reportSchema,
  statusSchema,
  type Bundle,
  type FoundParent,
  type PublishReport,
  type RegistryStatus,
  type Release,
} from './answers';
import { releasePath } from './releases';
import { LARGEST_UPLOAD, type Upload } from './upload';

/** Without a token, a browser's cookie is what lets it in. */
export class RegistryClient {
  constructor(
    readonly server: string,
    private readonly token?: string,
  ) {}

  status(): Promise<RegistryStatus> {
    return askApi(statusSchema, this.server, '/registry/status', this.request());
  }

  /** With a wrong token, the access is what it was. */
  signIn(token: string): Promise<RegistryStatus> {
    return askApi(statusSchema, this.server, '/registry/session', this.request({ token }));
  }

  async findParents(names: readonly string[]): Promise<FoundParent[]> {
    const request = this.request({ names });
    return (await askApi(lookupSchema, this.server, '/registry/parents', request)).found;
  }

  bundle(release: Release): Promise<Bundle> {
    const path = `/registry/roles${releasePath(release)}`;
    return askApi(bundleSchema, this.server, path, this.request());
  }

  /** Refused roles are part of the report, and no error. */
  async publish(upload: Upload, dryRun: boolean): Promise<PublishReport> {
    const request = this.request({ ...upload, dryRun });
    if (byteLength(request.body ?? '') > LARGEST_UPLOAD) {
      const message = `These roles are over the limit of ${formatBytes(LARGEST_UPLOAD)} for one publish. Publish them in parts, parents first.`;
      throw new ApiError(message, 'body-too-large');
    }
    try {
      return await askApi(reportSchema, this.server, '/registry/roles', request);
    } catch (error) {
      const report = error instanceof ApiError && reportSchema.safeParse(error.body).data;
      if (report) return report;
      throw error;
    }
  }

  private request(body?: object): RequestInit & { body?: string } {
    const headers = new Headers();
    if (this.token !== undefined) headers.set('Authorization', `Bearer ${this.token}`);
    if (body === undefined) return { headers };
    headers.set('Content-Type', 'application/json');
    return { method: 'POST', headers, body: JSON.stringify(body) };
  }
}
